<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>chesspath</groupId>
    <artifactId>chesspath-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>chesspath-application</artifactId>
  <description>Use cases, ports and the batch loop.</description>

  <properties>
    <module.name>chesspath.application</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>chesspath</groupId>
      <artifactId>chesspath-domain</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
