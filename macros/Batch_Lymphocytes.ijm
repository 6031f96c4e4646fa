// Counts the lymphocytes of every H&E slide in a folder. For research use.
// Writes a report per slide and features.csv, and logs a line per slide.
//
// In Fiji:   Plugins > Macros > Run...
// Headless:  fiji --headless -batch Batch_Lymphocytes.ijm 'input=[/my slides] out=[/my results]'
//            Any other option of "Analyze H&E Slide..." may follow, such as umperpx=0.25.

options = getArgument();
if (options == "")
    options = askForOptions();

setBatchMode(true);
run("Analyze H&E Slide...", options);
setBatchMode(false);

// The file is read as text, since Table.open needs a screen.
out = call("ij.Macro.getValue", options, "out", "");
lines = split(File.openAsString(out + "/features.csv"), "\n");
for (row = 1; row < lines.length; row++) {
    line = lines[row];
    count = feature(lines[0], line, "lymphocyte_count");
    density = feature(lines[0], line, "lymphocyte_density_per_mm2");
    share = feature(lines[0], line, "lymphocyte_share");
    slide = substring(line, 0, lengthOf(line) - lengthOf(afterName(line)));
    print(slide + ": " + d2s(count, 0) + " lymphocytes, " + d2s(density, 0) + " per mm^2, "
        + d2s(100 * share, 1) + "% of nuclei");
}

// A number from a line of features.csv; NaN if it is missing.
function feature(header, line, key) {
    keys = split(header, ",");
    cells = split(afterName(line), "(,)");
    for (i = 1; i < cells.length; i++) {
        if (keys[i] == key)
            return parseFloat(cells[i]);
    }
    return NaN;
}

// A name that holds a comma is in quotes.
function afterName(line) {
    return replace(line, "^(\".*\"|[^,]*)", "");
}

function askForOptions() {
    Dialog.create("Batch Lymphocytes");
    Dialog.addDirectory("Folder of slides", "");
    Dialog.addDirectory("Output folder", "");
    Dialog.addString("Pixel size (micrometres)", "");
    Dialog.addMessage("Leave the pixel size empty to use each slide's own.");
    Dialog.show();
    input = Dialog.getString();
    out = Dialog.getString();
    pixelSize = Dialog.getString();
    if (input == "")
        exit("Choose a folder of slides.");
    return "input=[" + input + "] out=[" + out + "] umperpx=[" + pixelSize + "]";
}
