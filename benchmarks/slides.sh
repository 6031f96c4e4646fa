#!/usr/bin/env bash
# CPU nanoseconds per working pixel (0.5 µm) to find the tissue and read its tiles with margins,
# beside libvips decoding the same file once. The slides are a 24-megapixel mosaic of real tissue.
# Needs `mvn test-compile dependency:copy-dependencies@lib`, vips and MORPHOGENE_DATA.
set -euo pipefail
cd "$(dirname "$0")/.."
classes=${CLASSPATH:-'target/classes:target/test-classes:target/lib/*'}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export VIPS_CONCURRENCY=1

images=("$MORPHOGENE_DATA"/nuclei/consep/images/*)
vips arrayjoin "${images[*]:0:24}" "$scratch/mosaic.v" --across 6
vips tiffsave "$scratch/mosaic.v" "$scratch/jpeg.tif" --tile --pyramid --compression jpeg --Q 80 \
  --tile-width 256 --tile-height 256
vips tiffsave "$scratch/mosaic.v" "$scratch/lzw.tif" --compression lzw
vips tiffsave "$scratch/mosaic.v" "$scratch/raw.tif"
vips copy "$scratch/mosaic.v" "$scratch/plain.jpg"
vips copy "$scratch/mosaic.v" "$scratch/plain.png[compression=1]"

compare() {
  local TIMEFORMAT='%U %S'
  printf '%s\t%s\t' "$1" "$2"
  java -Xmx1g -XX:+UseParallelGC -cp "$classes" org.morphogene.benchmark.SlidesBenchmark \
    "$scratch/$1" "$2" 1
  { time vips avg "$scratch/$1" >/dev/null; } 2>&1 |
    awk -v um="$2" '{ printf "\t%.1f\n", ($1 + $2) * 1e9 / 24e6 * (0.5 / um) ^ 2 }'
}

printf 'file\tum_per_px\tmorphogene\tlibvips\n'
for um in 0.5 0.46 0.25; do compare jpeg.tif $um; done
for file in lzw.tif raw.tif plain.jpg plain.png; do compare $file 0.5; done
