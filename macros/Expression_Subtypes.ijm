// Finds the subtypes in an expression table. For research use.
// Writes clusters.csv and a report, and logs each subtype's size.
//
// With no argument it opens the dialog of "Find Subtypes...". Without a screen, give its options:
//   fiji --headless -batch Expression_Subtypes.ijm 'input=[/my study/expression.tsv] out=[/my results]'

command = "Find Subtypes...";
options = call("org.morphogene.fiji.Macros.options", command, getArgument());
if (options == "")
    exit;

run(command, options);

out = call("org.morphogene.fiji.Macros.out", command, options);
clusters = split(call("org.morphogene.fiji.Macros.column", out + "/clusters.csv", "cluster"), "\n");
sizes = newArray(clusters.length);
for (i = 0; i < clusters.length; i++) {
    k = parseInt(clusters[i]) - 1;
    sizes[k] += 1;
}
for (k = 0; k < sizes.length; k++) {
    if (sizes[k] > 0)
        print("Subtype " + (k + 1) + ": " + sizes[k] + " samples");
}
print("Report: " + out + "/report.html");
