#!/bin/bash
# Installs, plays and removes the newest .run as an ordinary user, in a clean Debian with no Qt and no fonts.
set -euo pipefail
source "$(dirname "$0")/common.sh"
become_root "$@"
go_to_desktop "$@"
make_clean_system
folder="/home/player/Jeux d'été/Pencil Games"
entry=$system/home/player/.local/share/applications/pencilgames.desktop

install -m 755 "$(newest 'pencilgames-*.run')" "$system/tmp/installer.run"
"${as_player[@]}" /tmp/installer.run --quiet -- --prefix "$folder"
desktop-file-validate "$entry"
grep -F "Exec=\"$folder/bin/pencilgames\"" "$entry"
"${as_player[@]}" /home/player/.local/bin/pencilgames-tool lists | grep en/dictionary
play_both run "$system/home/player" "${as_player[@]}" "$folder/bin/pencilgames"
"${as_player[@]}" /tmp/installer.run --quiet -- --prefix "$folder"
"${as_player[@]}" "$folder/uninstall"
if [ -e "$system$folder" ] || [ -e "$entry" ] || [ "$(results_in "$system/home/player" hangman)" != 1 ]; then
    echo "The uninstaller left files, or took the player's." && exit 1
fi
echo "The installer installs, plays, reinstalls and uninstalls. The pictures are in $pictures."
