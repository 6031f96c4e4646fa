@echo off
rem Runs MorphoGene's command line on Windows.
rem Reads JAVA_HOME, JAVA_OPTS, and FIJI_HOME (a Fiji whose Bio-Formats is to be used).
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JARS=%~dp0morphogene.jar"
if defined FIJI_HOME set "JARS=%JARS%;%FIJI_HOME%\jars\bio-formats\*;%FIJI_HOME%\jars\*"
"%JAVA%" -XX:MaxRAMPercentage=75 %JAVA_OPTS% -cp "%JARS%" org.morphogene.cli.Main %*
exit /b %ERRORLEVEL%
