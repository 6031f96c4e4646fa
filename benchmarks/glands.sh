#!/usr/bin/env bash
# Accuracy of both gland methods and of whole-mount detection, and their speed.
# Needs a built project with its tests, and MORPHOGENE_DATA. Takes about ten CPU minutes.
set -euo pipefail
cd "$(dirname "$0")/.."
classes=${CLASSPATH:-'target/classes:target/test-classes:target/lib/*'}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

driver() {
  java -Xmx1g -XX:+UseParallelGC -cp "$classes" org.morphogene.benchmark.GlandBenchmark "$@"
}

validate() {
  local command=$1 set=$MORPHOGENE_DATA/$2
  echo "$*"
  shift 2
  ./morphogene "$command" "$set/images" --masks "$set/masks" --sheet "$set/index.csv" "$@" \
    --out "$scratch/model" >/dev/null
  cat "$scratch/model/cross_validation.json"
}

driver score "$MORPHOGENE_DATA/glands/glas"
driver score "$MORPHOGENE_DATA/glands/rings"
validate train-glands glands/glas --folds 4
# The built-in model has seen these images, so it is not the starting point.
validate train-glands glands/rings --folds 3 --from-scratch --steps 1500
validate train-cancer-by-glands regions/rings --cancer 2 --folds 11 \
  --measurements area,circularity,elongation,spacing
validate train-cancer-by-glands regions/rings --cancer 2 --folds 11

driver mosaic "$MORPHOGENE_DATA/regions/rings" 8 "$scratch/section.tif"
section=(cancer-by-glands "$scratch/section.tif" --um-per-px 8 --model "$scratch/model/model.json"
  --out "$scratch/out")
time ./morphogene "${section[@]}" 2>/dev/null
driver time "${section[@]}"
driver time glands "$MORPHOGENE_DATA/slides/panda-006f6aa3.tiff" --no-nuclei --out "$scratch/bare"
