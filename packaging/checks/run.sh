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
"$system/tmp/installer.run" --quiet --noexec --target "$HOME/unpacked"
needed=$(find "$HOME/unpacked/files"/{bin,lib,libexec,plugins} -type f \( -executable -o -name '*.so*' \) -exec objdump -T {} + |
    grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
dpkg --compare-versions "$needed" le 2.35 || { echo "It needs glibc $needed, which Ubuntu 22.04 lacks." && exit 1; }
install -m 755 "${EARLIER:-$system/tmp/installer.run}" "$system/tmp/earlier.run"
"${as_player[@]}" /tmp/earlier.run --quiet -- --prefix "$folder"
play_both run "$system/home/player" "${as_player[@]}" "$folder/bin/pencilgames"
"${as_player[@]}" /tmp/installer.run --quiet -- --prefix "$folder"
desktop-file-validate "$entry"
grep -F "Exec=\"$folder/bin/pencilgames\"" "$entry"
"${as_player[@]}" /home/player/.local/bin/pencilgames-tool lists | grep en/dictionary
play_both run-upgraded "$system/home/player" "${as_player[@]}" "$folder/bin/pencilgames"
grep -F 'all\played=2' "$system"/home/player/.local/share/pencilgames/writer-*/statistics/*.ini
speaks "$system/tmp/word.wav" "${as_player[@]}" "$folder/libexec/pencilgames/pencilgames-speech" --wav /tmp/word.wav
"${as_player[@]}" "$folder/uninstall"
if [ -e "$system$folder" ] || [ -e "$entry" ] || [ "$(results_in "$system/home/player" hangman)" != 2 ]; then
    echo "The uninstaller left files, or took the player's." && exit 1
fi
echo "The installer installs, plays, upgrades and uninstalls. The pictures are in $pictures."
