// Sorts ER-negative breast tumours into the classes of the seven-gene model. For research use.
// Writes predictions.csv and a report, and logs each sample's class.
//
// With no argument it opens the dialog of "Predict Prognosis (MDAhet)...". Without a screen, give its options:
//   fiji --headless -batch MDAhet_Prognosis.ijm 'input=[/my study/expression.tsv] out=[/my results]'

command = "Predict Prognosis (MDAhet)...";
options = call("org.morphogene.fiji.Macros.options", command, getArgument());
if (options == "")
    exit;

run(command, options);

out = call("org.morphogene.fiji.Macros.out", command, options);
samples = split(call("org.morphogene.fiji.Macros.column", out + "/predictions.csv", "sample"), "\n");
classes = split(call("org.morphogene.fiji.Macros.column", out + "/predictions.csv", "class"), "\n");
for (i = 0; i < samples.length; i++)
    print(samples[i] + ": " + classes[i]);
print("Report: " + out + "/report.html");
