// Learns cancer against benign, or any other labels, from example patches, and labels new ones.
// For research use. See docs/grading.md.
//
// In Fiji:   Plugins > Macros > Run...
// Headless:  fiji --headless -batch Cancer_Or_Benign.ijm \
//              'examples=[/patches] labels=[/labels.csv] input=[/new] out=[/results] umperpx=0.5'

options = getArgument();
if (options == "") {
    Dialog.create("Cancer or Benign");
    Dialog.addDirectory("Folder of example patches", "");
    Dialog.addFile("Their labels (id, label, group)", "");
    Dialog.addDirectory("Folder of new patches", "");
    Dialog.addDirectory("Output folder", "");
    Dialog.addString("Pixel size (micrometres; empty for the images' own)", "");
    Dialog.show();
    options = "examples=[" + Dialog.getString() + "] labels=[" + Dialog.getString() + "] input=["
        + Dialog.getString() + "] out=[" + Dialog.getString() + "] umperpx=[" + Dialog.getString() + "]";
}
out = needed("out");
scale = " umperpx=[" + call("ij.Macro.getValue", options, "umperpx", "") + "]";
examples = needed("examples");
labels = needed("labels");
input = needed("input");

setBatchMode(true);
run("Measure Features...", "input=[" + examples + "] out=[" + out + "/examples]" + scale);
run("Train Classifier on Features...", "input=[" + out + "/examples/features.csv] labels=[" + labels
    + "] out=[" + out + "/model]");
run("Measure Features...", "input=[" + input + "] out=[" + out + "/new]" + scale);
run("Classify by Features...", "input=[" + out + "/new/features.csv] model=[" + out
    + "/model/model.json] out=[" + out + "]");
setBatchMode(false);

function needed(key) {
    value = call("ij.Macro.getValue", options, key, "");
    if (value == "")
        exit("The macro needs " + key + "=[...].");
    return value;
}
