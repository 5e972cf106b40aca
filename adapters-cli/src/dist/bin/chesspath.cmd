@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem A Java that fails exits with 1, as a verdict does, so the program adds 200 to its own codes.
"%JAVA%" -cp "%~dp0..\lib\*" "-Dchesspath.home=%~dp0.." -Dchesspath.exitOffset=200 %CHESSPATH_OPTS% chesspath.bootstrap.Main %*
set /a "CODE=%ERRORLEVEL%-200"
if %CODE% geq 0 if %CODE% leq 43 exit /b %CODE%
echo chesspath: Java could not run the program; it needs Java 17 or newer, and valid CHESSPATH_OPTS 1>&2
exit /b 3
