#!/bin/bash
# Under Wine: installs the newest installer silently, plays both games, runs the unit tests and uninstalls.
set -euo pipefail
source "$(dirname "$0")/common.sh"
[ -n "${ON_DESKTOP:-}" ] || cmake --build "$root/build-windows" --target test-models test-widgets
go_to_desktop "$@"
unset QT_QPA_PLATFORM
export WINEPREFIX=$HOME/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\PencilGames'
# Wine passes a variable for Qt on only under this prefix. Without it, Qt Test prints to the debugger.
export WINEQT_FORCE_STDERR_LOGGING=1
trap 'wineserver -k; wineserver -w' EXIT

installer=$(newest 'pencilgames-*-setup.exe')
wine winecfg -v win81
if wine "$installer" /S; then
    echo "It installed on Windows 8.1." && exit 1
fi
wine winecfg -v win10
wine "${EARLIER:-$installer}" /S
installed=$(dirname "$(find "$WINEPREFIX/drive_c" -name pencilgames.exe)")
play_both windows "$WINEPREFIX/drive_c/users" wine "$installed/pencilgames.exe"
wine "$installer" /S
wine reg query "$entry" | grep DisplayVersion
find "$WINEPREFIX/drive_c" -name 'Pencil Games.lnk' | grep .
x86_64-w64-mingw32-objdump -p "$installed/pencilgames.exe" | grep 'Windows GUI'
wine "$installed/pencilgames-tool.exe" lists | grep en/dictionary
wine "$installed/pencilgames.exe" --data-dir 'C:\busy' --player Robin &
wait_for_window
if wine "$installer" /S; then
    echo "It installed over a running game." && exit 1
fi
xdotool key ctrl+q
timeout 60 tail --pid=$! -f /dev/null || { echo "The program did not end." && exit 1; }
wait $!
play_both windows-upgraded "$WINEPREFIX/drive_c/users" wine "$installed/pencilgames.exe"
own=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/pencilgames
grep -F 'all\played=2' "$own"/writer-*/statistics/*.ini
speaks "$WINEPREFIX/drive_c/word.wav" wine "$installed/pencilgames-speech.exe" --wav 'C:\word.wav'

cp -r "$installed" "$HOME/tests"
cp "$root"/build-windows/bin/test-*.exe "$PENCILGAMES_CACHE/windows/qt/bin/Qt6Test.dll" "$HOME/tests/"
cp "$PENCILGAMES_CACHE/windows/qt/plugins/platforms/qoffscreen.dll" "$HOME/tests/platforms/"
wine "$HOME/tests/test-models.exe" | cat
for suite in battleshippage hangmanpage puzzlepage five classroom window; do
    WINEQT_QPA_FONTDIR=$HOME/tests/fonts wine "$HOME/tests/test-widgets.exe" $suite | cat
done

# Wine has no firewall, but tells what it was asked.
class="$WINEPREFIX/drive_c/Class 3b"
mkdir "$class"
WINEDEBUG=-all,+process wine "$installer" /S /ALLUSERS '/CLASSFOLDER=C:\Class 3b' 2>"$HOME/started"
grep -m1 -o 'advfirewall firewall add rule.*pencilgames.exe' "$HOME/started"
[ ! -e "$installed" ] || { echo "The user's own copy is still there." && exit 1; }
installed="$WINEPREFIX/drive_c/Program Files/Pencil Games"
entry=HKLM${entry#HKCU}
wine reg query 'HKLM\Software\Classes\PencilGames.pencillist\shell\open\command' | grep -F 'Program Files'
find "$WINEPREFIX/drive_c/ProgramData" -name 'Pencil Games.lnk' | grep .
wine "$installed/pencilgames.exe" &
wait_for_window
sleep 2
xdotool key ctrl+q
wait $!
[ "$(results_in "$class" hangman)" -gt 0 ] || { echo "The player's games did not reach the class folder." && exit 1; }

wine "$installed/uninstall.exe" /S
wineserver -w
if [ -e "$installed" ] || wine reg query "$entry" >/dev/null || [ "$(results_in "$own" hangman)" != 2 ]; then
    echo "The uninstaller left files, or took the player's." && exit 1
fi
echo "The installer installs, plays, upgrades and uninstalls under Wine. The pictures are in $pictures."
