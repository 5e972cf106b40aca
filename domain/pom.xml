<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>chesspath</groupId>
    <artifactId>chesspath-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>chesspath-domain</artifactId>
  <description>Squares, boards, pieces and exact searches. Needs the JDK alone.</description>

  <properties>
    <module.name>chesspath.domain</module.name>
    <surefire.useModulePath>false</surefire.useModulePath>
  </properties>
</project>
