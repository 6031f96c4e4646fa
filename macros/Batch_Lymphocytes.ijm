// Counts the lymphocytes of every H&E slide in a folder. For research use.
// Writes a report per slide and features.csv, and logs a line per slide.
//
// With no argument it opens the dialog of "Analyze H&E Slide...". Without a screen, give its options:
//   fiji --headless -batch Batch_Lymphocytes.ijm 'input=[/my slides] out=[/my results]'

command = "Analyze H&E Slide...";
options = call("org.morphogene.fiji.Macros.options", command, getArgument());
if (options == "")
    exit;

setBatchMode(true);
run(command, options);
setBatchMode(false);

table = call("org.morphogene.fiji.Macros.out", command, options) + "/features.csv";
slides = column(table, "id");
counts = column(table, "lymphocyte_count");
densities = column(table, "lymphocyte_density_per_mm2");
shares = column(table, "lymphocyte_share");
for (i = 0; i < slides.length; i++)
    print(slides[i] + ": " + counts[i] + " lymphocytes, " + d2s(parseFloat(densities[i]), 0) + " per mm^2, "
        + d2s(100 * parseFloat(shares[i]), 1) + "% of nuclei");

function column(table, name) {
    return split(call("org.morphogene.fiji.Macros.column", table, name), "\n");
}
