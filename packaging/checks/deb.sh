#!/bin/bash
# Lints the newest .deb, then installs, plays, upgrades and purges it in a clean Debian.
# With --quick it only lints it and starts the packaged program here.
set -euo pipefail
source "$(dirname "$0")/common.sh"
[ "${1:-}" = --quick ] || become_root "$@"
go_to_desktop "$@"
deb=$(newest 'pencilgames_*.deb')
unpacked=$HOME/unpacked

dpkg-deb --raw-extract "$deb" "$unpacked"
lintian --allow-root --fail-on error "$deb"
desktop-file-validate "$unpacked"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$unpacked"/usr/share/metainfo/*.xml
if grep -rlaF "$root/" "$unpacked"; then
    echo "These files refer to the source tree." && exit 1
fi
if [ "${1:-}" = --quick ]; then
    "$unpacked/usr/bin/pencilgames" --player Robin --game hangman &
    wait_for_window
    kill $!
    "$unpacked/usr/bin/pencilgames-tool" lists | grep en/dictionary
    exit
fi

make_clean_system
cp "$deb" "$system/tmp/new.deb"
sed -i 's/^Version: .*/&~earlier/' "$unpacked/DEBIAN/control"
if [ -n "${EARLIER:-}" ]; then
    cp "$EARLIER" "$system/tmp/earlier.deb"
else
    dpkg-deb --build "$unpacked" "$system/tmp/earlier.deb"
fi
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends /tmp/earlier.deb >/dev/null
play_both deb "$system/home/player" "${as_player[@]}" pencilgames
"${as_root[@]}" apt-get install -y -qq /tmp/new.deb --no-install-recommends >/dev/null
play_both deb-upgraded "$system/home/player" "${as_player[@]}" pencilgames
grep -F 'all\played=2' "$system"/home/player/.local/share/pencilgames/writer-*/statistics/*.ini
speaks "$system/tmp/word.wav" "${as_player[@]}" /usr/libexec/pencilgames/pencilgames-speech --wav /tmp/word.wav
"${as_root[@]}" apt-get purge -y -qq pencilgames >/dev/null
if find "$system"/{usr,etc,var/lib} -iname '*pencilgames*' | grep .; then
    echo "These files were left behind." && exit 1
fi
[ "$(results_in "$system/home/player" battleship)" = 2 ]
echo "The package installs, plays, upgrades and purges. The pictures are in $pictures."
