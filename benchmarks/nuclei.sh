#!/usr/bin/env bash
# Accuracy of both nucleus methods. TRAINED is the folder of the documented training run of the
# network (docs/nuclei.md); the paper's method is trained here. Needs MORPHOGENE_DATA.
set -euo pipefail
trained=$(cd "${1:?usage: nuclei.sh TRAINED}" && pwd)
morphogene=${MORPHOGENE:-$(dirname "$0")/../morphogene}
data=$MORPHOGENE_DATA/nuclei
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Scores what was found in the images of one set whose ids are on standard input.
score() {
  local label=$1 set=$2 found=$3 dots
  dots=$(mktemp -d -p "$scratch")
  xargs -I{} cp "$data/$set/labels/{}.csv" "$dots"
  "$morphogene" evaluate "$found" --dots "$dots" --sheet "$data/$set/index.csv" \
    --out "$scratch/scores" >/dev/null 2>&1
  jq -r --arg name "$label" 'def r: . * 1000 | round / 1000;
    def f: if . then "\(.estimate | r) (\(.low | r) to \(.high | r))" else "-" end;
    [$name, .images, (.nuclei.f1 | f), (.nuclei.precision.estimate | r),
      (.nuclei.recall.estimate | r), (.classes.lymphocyte.f1 | f),
      (.median_area.ratio | if . then r else "-" end)] | @tsv' "$scratch/scores/summary.json"
}

ids() { tail -n +2 "$data/$1/index.csv" | cut -d, -f1; }

# The design was chosen on every fifth patient of brca_m2c and every third image of the other sets.
unseen_in_design() {
  if [[ $1 == brca_m2c ]]; then
    tail -n +2 "$data/$1/index.csv" | LC_ALL=C sort -t, -k2,2 |
      awk -F, '$2 != patient { patient = $2; n++ } n % 5 != 1 { print $1 }'
  else
    ids "$1" | awk 'NR % 3 != 1'
  fi
}

"$morphogene" train-nuclei "$data/brca_m2c/images" --dots "$data/brca_m2c/labels" \
  --sheet "$data/brca_m2c/index.csv" --from-scratch --folds 5 --method paper \
  --out "$scratch/paper" >/dev/null
ln -s "$trained" "$scratch/network"

printf 'set\timages\tnucleus F1\tprecision\trecall\tlymphocyte F1\tarea ratio\n'
for method in network paper; do
  for fold in 1 2 3 4 5; do
    mapfile -t images < <(awk -F, -v fold=$fold -v from="$data/brca_m2c/images" \
      '$3 == fold { print from "/" $1 ".png" }' "$scratch/$method/folds.csv")
    "$morphogene" nuclei "${images[@]}" --um-per-px 0.5 --model "$scratch/$method/folds/$fold.json" \
      --out "$scratch/$method-brca_m2c" >/dev/null
  done
  for set in consep monuseg; do
    "$morphogene" nuclei "$data/$set/images" --um-per-px 0.25 --method $method \
      --out "$scratch/$method-$set" >/dev/null
  done
  for set in brca_m2c consep monuseg; do
    ids $set | score "$method $set" $set "$scratch/$method-$set"
    unseen_in_design $set | score "$method $set, not used in design" $set "$scratch/$method-$set"
  done
done
