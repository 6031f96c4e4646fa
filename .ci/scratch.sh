# shellcheck shell=bash
# Sourced by a check: moves into an empty folder outside the checkout, which is removed afterwards.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "$(basename "$0") failed at line $LINENO." >&2' ERR
cd "$scratch"

# After "mvn package": the command-line distribution in $app, "my slides" and expression.csv.
unpack_with_a_study() {
  unzip -q "$root"/target/morphogene-*-cli.zip -d "an app"
  app=$(echo "$scratch/an app"/*)
  LC_ALL=C.UTF-8 java -Djava.awt.headless=true -cp "$app/morphogene.jar:$root/target/test-classes" \
    org.morphogene.SyntheticStudy .
}
