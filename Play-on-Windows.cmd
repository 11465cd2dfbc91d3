@echo off
rem Double-click this file to play. It sets Hopbox up the first time, and opens the browser.
setlocal
title Hopbox
if not exist "%~dp0tools\launch.py" goto still_zipped

rem With no Python, Windows has a stand-in of that name, which fails this check too.
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "FOUND=py -3"
%FOUND% -c "%CHECK%" >nul 2>nul
if "%errorlevel%"=="0" goto found
set "FOUND=python"
%FOUND% -c "%CHECK%" >nul 2>nul
if "%errorlevel%"=="0" goto found

echo Hopbox needs Python 3.11 or later. Install it, then double-click this file again.
echo Hopbox necesita Python 3.11 o posterior. Tras instalarlo, haz doble clic otra vez.
echo https://www.python.org/downloads/
goto failed

:still_zipped
echo First right-click the ZIP file and choose Extract All. Then open this file in the new folder.
echo Haz clic derecho en el ZIP y elige Extraer todo. Luego abre este archivo en la nueva carpeta.
goto failed

:found
%FOUND% "%~dp0tools\launch.py" %*
if "%errorlevel%"=="0" exit /b 0

:failed
rem The window would close before anyone could read it.
pause
exit /b 1
