@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -cp "%~dp0..\lib\*" "-Dchesspath.home=%~dp0.." %CHESSPATH_OPTS% chesspath.bootstrap.Main %*
exit /b %ERRORLEVEL%
