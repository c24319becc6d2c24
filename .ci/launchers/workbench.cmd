@echo off
rem Double-click this to open the workbench. New campaigns go in Documents\overcrit.
rem Drop a campaign's folder on it to open that one.
title overcrit
if exist "%~dp0overcrit.exe" goto unpacked
echo Unpack the whole archive first, and then open this again.
pause
exit /b 1
:unpacked
if not "%~1"=="" goto run
mkdir "%USERPROFILE%\Documents\overcrit" 2>nul
cd /d "%USERPROFILE%\Documents\overcrit"
:run
"%~dp0overcrit.exe" edit %*
if errorlevel 1 pause
