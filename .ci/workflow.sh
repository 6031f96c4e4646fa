#!/usr/bin/env bash
# Runs the workflow from the distribution, on synthetic slides with awkward names, one of them damaged.
# shellcheck source=.ci/scratch.sh
source "$(dirname "$0")/scratch.sh"

unpack_with_a_study
cat >config.yaml <<'END'
slides: my slides
options: --um-per-px 0.5
expression: expression.csv
threads: 1
mem_mb: 500
retries: 1
END
# These jobs end before the optimising compiler would pay off.
export JAVA_OPTS=-XX:TieredStopAtLevel=1

trap 'cat log.txt; echo "workflow.sh failed at line $LINENO." >&2' ERR

status() {
  snakemake --snakefile "$app/workflow/Snakefile" --configfile config.yaml --cores 2 >log.txt 2>&1 &&
    echo 0 || echo $?
}

mv "my slides/patient9.png" whole.png
head -c 2000 whole.png >"my slides/patient9.png"
test "$(status)" = 1
grep -q 'patient9.png,failed,' results/slides/status.csv
grep -q 'resources: .*mem_mb=1000' log.txt
test "$(wc -l <results/slides/features.csv)" = 10

mv whole.png "my slides/patient9.png"
test "$(status)" = 0
test "$(grep -c 'rule slide:$' log.txt)" = 1
grep -q 'Kept the finished results of 10 of 10' results/jobs/cohort.log
grep -q '"patients": 10' results/link/summary.json
test -z "$(find . -name oops)"

"$app/morphogene" analyze "$PWD/my slides" --um-per-px 0.5 --out plain
diff -r --exclude run.json plain results/slides
echo "The workflow works."
