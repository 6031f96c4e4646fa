#!/usr/bin/env bash
# CPU time and peak memory of the whole `graph` process on synthetic points, beside HistomicsTK.
#   HISTOMICSTK=/path/to/its/source benchmarks/graph.sh [POINTS]
# Needs a built project and Python with SciPy. Without HISTOMICSTK the peer is left out.
set -euo pipefail
cd "$(dirname "$0")/.."
exec "${PYTHON:-python3}" benchmarks/graph.py "${1:-1000000}" \
  java -Xmx1g -XX:+UseParallelGC -cp "${CLASSPATH:-target/classes:target/lib/*}" org.morphogene.cli.Main
