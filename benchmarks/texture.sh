#!/usr/bin/env bash
# Texture beside scikit-image, then the coarse-to-fine detector with each classifier named.
#   benchmarks/texture.sh [bayes svm tree adaboost]
# Needs `mvn test-compile dependency:copy-dependencies@lib`, scikit-image and MORPHOGENE_DATA.
set -euo pipefail
cd "$(dirname "$0")/.."
java=(java -Xmx1g -XX:+UseSerialGC -cp "${CLASSPATH:-target/classes:target/test-classes:target/lib/*}")
results=$(mktemp)
trap 'rm -f "$results"' EXIT

"${java[@]}" org.morphogene.histology.texture.TextureBenchmark \
  "$MORPHOGENE_DATA/patches/glas/images/testA_1.jpg" 0.62 "$results"
"${PYTHON:-python3}" benchmarks/texture.py "$results"
if (($#)); then "${java[@]}" org.morphogene.benchmark.BiopsyBenchmark "$@"; fi
