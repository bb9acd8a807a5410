@echo off
rem Installs zcampaign for this user: the app, its place in the Start menu and the .zcampaign file type.
rem "install.cmd remove" takes them away again. Campaigns, backups and settings are never touched.
setlocal
set "APP=%LOCALAPPDATA%\Programs\zcampaign"
set "PROGRAM=%APP%\zcampaign-window.exe"
set "LINK=%APPDATA%\Microsoft\Windows\Start Menu\Programs\zcampaign.lnk"
set "CLASSES=HKCU\Software\Classes"
set "LISTED=HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\zcampaign"
if /i "%~1"=="remove" goto remove

if not exist "%~dp0_internal" (
    echo Extract the whole zip file first, then run install.cmd from that folder.
    goto failed
)
if /i "%~dp0"=="%APP%\" goto register
rem To robocopy, any code below 8 is a success.
robocopy "%~dp0_internal" "%APP%\_internal" /mir /r:0 >nul
if errorlevel 8 goto busy
robocopy "%~dp0." "%APP%" zcampaign.exe zcampaign-window.exe install.cmd NOTICES.txt /r:0 >nul
if errorlevel 8 goto busy

:register
reg add "%CLASSES%\.zcampaign" /ve /d zcampaign.campaign /f >nul || goto failed
reg add "%CLASSES%\zcampaign.campaign" /ve /d "zcampaign campaign" /f >nul
reg add "%CLASSES%\zcampaign.campaign\DefaultIcon" /ve /d "%PROGRAM%,0" /f >nul
reg add "%CLASSES%\zcampaign.campaign\shell\open\command" /ve /d "\"%PROGRAM%\" \"%%1\"" /f >nul
reg add "%LISTED%" /v DisplayName /d zcampaign /f >nul
reg add "%LISTED%" /v DisplayIcon /d "%PROGRAM%,0" /f >nul
reg add "%LISTED%" /v UninstallString /d "\"%APP%\install.cmd\" remove" /f >nul
powershell -NoProfile -Command "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK); $link.TargetPath = $env:PROGRAM; $link.Save()" || goto failed
echo zcampaign is installed, and is in the Start menu.
if not defined CI pause
exit /b 0

:remove
cd /d "%TEMP%"
del /q "%PROGRAM%" "%APP%\zcampaign.exe" 2>nul
if exist "%PROGRAM%" goto busy
if exist "%APP%\zcampaign.exe" goto busy
reg delete "%CLASSES%\.zcampaign" /f >nul 2>&1
reg delete "%CLASSES%\zcampaign.campaign" /f >nul 2>&1
reg delete "%LISTED%" /f >nul 2>&1
rmdir /s /q "%APP%\_internal" 2>nul
echo zcampaign is removed. Your campaigns and their backups are still there.
rem By name, so that a campaign that was saved in the app's folder stays.
rem The empty goto ends the script while the rest of its line still runs, so that it can delete itself.
(goto) 2>nul & del /q "%LINK%" "%APP%\NOTICES.txt" "%APP%\install.cmd" 2>nul & rmdir "%APP%" 2>nul & cmd /c exit 0

:busy
echo The app's files could not be changed. Close zcampaign, check that the disk is not full, and try again.
:failed
if not defined CI pause
exit /b 1
