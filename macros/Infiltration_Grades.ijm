// Scores the lymphocytic infiltration of every image in a folder. If you have graded some of them,
// it learns your cut-offs and grades them all. For research use. See docs/scores.md.
//
// In Fiji:   Plugins > Macros > Run...
// Headless:  fiji --headless -batch Infiltration_Grades.ijm 'input=[/slides] out=[/results]'
//            labels=[/grades.csv] and umperpx=0.5 may follow.

options = getArgument();
if (options == "") {
    Dialog.create("Infiltration Grades");
    Dialog.addDirectory("Folder of images", "");
    Dialog.addFile("Your grades (id, label, group; optional)", "");
    Dialog.addDirectory("Output folder", "");
    Dialog.addString("Pixel size (micrometres; empty for the images' own)", "");
    Dialog.show();
    options = "input=[" + Dialog.getString() + "] labels=[" + Dialog.getString() + "] out=["
        + Dialog.getString() + "] umperpx=[" + Dialog.getString() + "]";
}
input = call("ij.Macro.getValue", options, "input", "");
labels = call("ij.Macro.getValue", options, "labels", "");
out = call("ij.Macro.getValue", options, "out", "");
pixelSize = call("ij.Macro.getValue", options, "umperpx", "");
if (input == "" || out == "")
    exit("The macro needs input=[...] and out=[...].");
features = "input=[" + out + "/features/features.csv]";

setBatchMode(true);
run("Measure Features...", "input=[" + input + "] families=architecture out=[" + out
    + "/features] umperpx=[" + pixelSize + "]");
model = "";
if (labels != "") {
    run("Train Infiltration Grades...", features + " labels=[" + labels + "] out=[" + out + "/model]");
    model = " model=[" + out + "/model/model.json]";
}
run("Grade Infiltration...", features + model + " out=[" + out + "]");
setBatchMode(false);
print(File.openAsString(out + "/scores.csv"));
