#!/usr/bin/env bash
# Kills a batch at random moments until it gets through, and compares its files with those of an
# unbroken run. Needs a built project and MORPHOGENE_DATA.
set -euo pipefail
cd "$(dirname "$0")/.."
classes=${CLASSPATH:-'target/classes:target/lib/*'}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
RANDOM=${SEED:-1}

images=("$MORPHOGENE_DATA"/nuclei/brca_m2c/images/*)
batch=(java -XX:+UseSerialGC -cp "$classes" org.morphogene.cli.Main analyze "${images[@]:0:12}"
  --um-per-px 0.5 --threads 2 --out "$scratch/out")
finished() { find "$scratch/out" -maxdepth 2 -name .analyze.json | wc -l; }

"${batch[@]}" >/dev/null 2>&1
mv "$scratch/out" "$scratch/unbroken"
mkdir "$scratch/out"
kills=0
until [[ -f $scratch/out/run.json ]]; do
  # Start-up takes long, so the moment is drawn from after some progress.
  goal=$(($(finished) + 1 + RANDOM % 3))
  "${batch[@]}" >/dev/null 2>&1 &
  pid=$!
  while kill -0 $pid 2>/dev/null && (($(finished) < goal)); do sleep 0.1; done
  sleep "0.$((RANDOM % 10))$((RANDOM % 10))"
  if kill -9 $pid 2>/dev/null; then
    kills=$((kills + 1))
    echo "killed with $(finished) finished and $(find "$scratch/out" -name '*.part' | wc -l) leftovers"
  fi
  wait $pid 2>/dev/null || (($? == 137))
done
diff -r "$scratch/unbroken" "$scratch/out"
echo "After $kills kills, all $(find "$scratch/out" -type f | wc -l) files are identical."
