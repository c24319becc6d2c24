@echo off
rem Double-click this to open the workbench. New campaigns go in Documents\overcrit.
rem Drop a campaign's folder on it to open that one.
setlocal
title overcrit
if exist "%~dp0overcrit.exe" goto unpacked
echo Unpack the whole archive first, and then open this again.
pause
exit /b 1
:unpacked
if not "%~1"=="" goto run
rem Campaigns that are in the usual place stay there. Else Windows is asked, because OneDrive moves Documents.
set "campaigns=%USERPROFILE%\Documents\overcrit"
if exist "%campaigns%\" goto enter
rem In UTF-8, a name in any alphabet comes back whole.
chcp 65001 >nul
for /f "usebackq delims=" %%d in (`powershell -NoProfile -Command "[Environment]::GetFolderPath('MyDocuments')" 2^>nul`) do if exist "%%d\" set "campaigns=%%d\overcrit"
mkdir "%campaigns%" 2>nul
:enter
cd /d "%campaigns%" && goto run
echo The folder for campaigns, "%campaigns%", cannot be opened. Make a folder elsewhere, and drop it on this file.
pause
exit /b 1
:run
"%~dp0overcrit.exe" edit %*
if errorlevel 1 pause
