#!/bin/sh
# Renders pencilgames.svg to the PNG sizes and the Windows icon beside it.
# Needs Debian's librsvg2-bin and imagemagick.
set -eu
cd "$(dirname "$0")"

set --
for size in 16 32 48 64 128 256; do
    rsvg-convert --width "$size" --height "$size" --output "pencilgames-$size.png" pencilgames.svg
    set -- "$@" "pencilgames-$size.png"
done
convert "$@" pencilgames.ico
