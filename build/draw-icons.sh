#!/usr/bin/env bash
# Redraws the icons from icon.svg. Needs Debian's librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")/icons"

mac=$(mktemp -d)
trap 'rm -r "$mac"' EXIT
mkdir -p png
for size in 16 24 32 48 64 128 256 512; do
  rsvg-convert -w "$size" icon.svg -o "png/${size}x$size.png"
done
icotool --create -o icon.ico png/{16x16,24x24,32x32,48x48,64x64}.png --raw png/256x256.png

# A Mac icon fills 824 of 1024 pixels, where ours fills 896.
for size in 16 32 128 256 512 1024; do
  sed 's/viewBox="[^"]*"/viewBox="-45 -45 1114 1114"/' icon.svg | rsvg-convert -w "$size" -o "$mac/$size.png"
done
png2icns icon.icns "$mac"/*.png >/dev/null
