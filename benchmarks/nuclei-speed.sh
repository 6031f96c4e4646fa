#!/usr/bin/env bash
# Speed of the whole `nuclei` process on real tissue at 0.5 µm/px, and of a peer on the same pixels.
# Any arguments are the peer's command; it is given a PNG and the pixel size, and prints its own
# timing. Needs vips and MORPHOGENE_DATA, and an idle machine.
set -euo pipefail
morphogene=${MORPHOGENE:-$(dirname "$0")/../morphogene}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

images=("$MORPHOGENE_DATA"/nuclei/brca_m2c/images/*)
vips arrayjoin "${images[*]:0:64}" "$scratch/joined.v" --across 8 --hspacing 465 --vspacing 465
vips extract_band "$scratch/joined.v" "$scratch/mosaic.v" 0 --n 3
vips replicate "$scratch/mosaic.v" "$scratch/pyramid.tif[tile,pyramid,compression=jpeg,Q=85]" 5 5
vips copy "$scratch/mosaic.v" "$scratch/mosaic.png"
"$morphogene" --version >/dev/null

measure() {
  local name=$1 image=$2 TIMEFORMAT='%R %U %S' pixels
  shift 2
  rm -rf "$scratch/out" # Or the finished image would be skipped.
  pixels=$(($(vipsheader -f width "$image") * $(vipsheader -f height "$image")))
  { time "$morphogene" nuclei "$image" --um-per-px 0.5 --out "$scratch/out" "$@" >/dev/null; } 2>&1 |
    awk -v name="$name" -v pixels=$pixels 'END {
      printf "%s\t%.1f\t%.2f\t%.2f\t%.2f\n", name, pixels / 1e6, $1, $2 + $3, pixels / 1e6 / ($2 + $3) }'
}

printf 'input\tmegapixels\twall s\tCPU s\tmegapixels per CPU s\n'
measure 'one 500 px image' "${images[0]}"
measure 'mosaic as PNG' "$scratch/mosaic.png" --threads 1
measure "mosaic as PNG, the paper's method" "$scratch/mosaic.png" --threads 1 --method paper
measure 'pyramid, 1 thread' "$scratch/pyramid.tif" --threads 1
measure 'pyramid, 2 threads' "$scratch/pyramid.tif" --threads 2
if (($#)); then
  "$@" "$scratch/mosaic.png" 0.5
fi
