#!/bin/bash
# In a clean Debian: clones what is committed, runs ./dev test and ./dev play, installs to a prefix, deletes the
# clone, and starts the installed program.
set -euo pipefail
source "$(dirname "$0")/common.sh"
become_root "$@"
go_to_desktop "$@"
make_clean_system

git clone --quiet "file://$root" "$system/clone"
"${as_root[@]}" /clone/dev test
"${as_root[@]}" /clone/dev play &
wait_for_window
kill $!
wait $! || true
"${as_root[@]}" cmake --install /clone/build --prefix "/opt/any prefix" >/dev/null
rm -rf "$system/clone"
"${as_player[@]}" "/opt/any prefix/bin/pencilgames-tool" lists | grep en/dictionary
"${as_player[@]}" "/opt/any prefix/bin/pencilgames" --player Robin --game hangman &
wait_for_window
kill $!
echo "A fresh clone sets itself up, passes its tests, plays and installs."
