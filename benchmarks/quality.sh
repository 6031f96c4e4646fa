#!/usr/bin/env bash
# Labelled nuclei that the tissue mask leaves out, and the quality flags raised, in three public
# sets as they are and spoilt. Needs `mvn test-compile dependency:copy-dependencies@lib` and
# MORPHOGENE_DATA.
set -euo pipefail
cd "$(dirname "$0")/.."
classes=${CLASSPATH:-'target/classes:target/test-classes:target/lib/*'}
java -XX:+UseSerialGC -cp "$classes" org.morphogene.benchmark.QualityBenchmark \
  "$MORPHOGENE_DATA"/nuclei/{brca_m2c,consep,monuseg}
