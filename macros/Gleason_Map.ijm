// Learns Gleason patterns from annotated slides, then maps and scores new slides patch by patch.
// The annotations' classes are benign, G3, G4 and G5. For research use. See docs/grading.md.
//
// In Fiji:   Plugins > Macros > Run...
// Headless:  fiji --headless -batch Gleason_Map.ijm \
//              'examples=[/slides] annotations=[/outlines] input=[/new] out=[/results]'
//            patchum=250 and umperpx=0.5 may follow.

options = getArgument();
if (options == "") {
    Dialog.create("Gleason Map");
    Dialog.addDirectory("Folder of annotated slides", "");
    Dialog.addDirectory("Folder of their annotations", "");
    Dialog.addDirectory("Folder of new slides", "");
    Dialog.addDirectory("Output folder", "");
    Dialog.addString("Patch size (micrometres)", "250");
    Dialog.addString("Pixel size (micrometres; empty for the slides' own)", "");
    Dialog.show();
    options = "examples=[" + Dialog.getString() + "] annotations=[" + Dialog.getString() + "] input=["
        + Dialog.getString() + "] out=[" + Dialog.getString() + "] patchum=[" + Dialog.getString()
        + "] umperpx=[" + Dialog.getString() + "]";
}
out = needed("out");
grid = " patchum=[" + call("ij.Macro.getValue", options, "patchum", "250") + "] umperpx=["
    + call("ij.Macro.getValue", options, "umperpx", "") + "]";
examples = needed("examples");
annotations = needed("annotations");
input = needed("input");

setBatchMode(true);
run("Measure Features...", "input=[" + examples + "] annotations=[" + annotations + "] out=[" + out
    + "/examples]" + grid);
run("Train Classifier on Features...", "input=[" + out + "/examples/features.csv] out=[" + out + "/model]");
run("Measure Features...", "input=[" + input + "] out=[" + out + "/new]" + grid);
run("Classify by Features...", "input=[" + out + "/new/features.csv] model=[" + out
    + "/model/model.json] out=[" + out + "]");
setBatchMode(false);
print(File.openAsString(out + "/slides.csv"));

function needed(key) {
    value = call("ij.Macro.getValue", options, key, "");
    if (value == "")
        exit("The macro needs " + key + "=[...].");
    return value;
}
