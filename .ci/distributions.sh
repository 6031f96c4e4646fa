#!/usr/bin/env bash
# Checks what "mvn package" has made: the command line, the zip for Fiji and the update site.
# shellcheck source=.ci/scratch.sh
source "$(dirname "$0")/scratch.sh"

unpack_with_a_study
"$app/morphogene" analyze "my slides/patient9.png" --um-per-px 0.5 --out results
test -s results/patient9/report.html
test ! -e "$app/target"
grep -q $'\r$' "$app/morphogene.bat"

libraries() {
  find "$1" -name '*.jar' -printf '%f\n' | sed 's/-[0-9].*//' | sort
}

noticed() {
  sed -n "/^In every distribution/,$1p" "$app/licenses/NOTICE.txt" | awk '/^  / { print $1 }' | sort
}

# A new library must be credited, under a heading that says whether Fiji has it.
unzip -q "$root"/target/morphogene-*-fiji.zip -d fiji
diff <(noticed '$') <(libraries "$app/lib")
diff <(noticed '/^Only with the command line/') <(libraries fiji/jars)
cmp "$app/morphogene.jar" fiji/plugins/morphogene-*.jar
cmp "$app/licenses/NOTICE.txt" fiji/licenses/MorphoGene/NOTICE.txt
diff -r "$root/macros" fiji/scripts/Plugins/MorphoGene/Macros

site=$root/update-site/target/site
zcat "$site/db.xml.gz" >index.xml
while IFS= read -r file; do
  stamp=$(grep -F "<plugin filename=\"$file\">" index.xml | grep -oP '<version [^>]*timestamp="\K\d+')
  cmp "fiji/$file" "$site/$file-$stamp"
done < <(find fiji -type f -printf '%P\n')
echo "The distributions work."
