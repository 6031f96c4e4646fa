#!/usr/bin/env bash
# MDAhet, mixtures, survival and signatures beside R. Name parts to run only those:
# cohorts, subsets, agreement, likelihood, speed, signatures.
# Needs `mvn test-compile dependency:copy-dependencies@lib`, MORPHOGENE_DATA, and Rscript with
# survival, mclust and cluster.
set -euo pipefail
cd "$(dirname "$0")/.."
export CLASSPATH=${CLASSPATH:-'target/classes:target/test-classes:target/lib/*'}
Rscript benchmarks/prognosis.R "$@"
