// Outlines and measures the glands of every H&E slide in a folder. For research use.
// Writes a report and glands.csv per slide and features.csv, and logs a line per slide.
//
// With no argument it opens the dialog of "Find Glands...". Without a screen, give its options:
//   fiji --headless -batch Batch_Glands.ijm 'input=[/my slides] out=[/my results]'

command = "Find Glands...";
options = call("org.morphogene.fiji.Macros.options", command, getArgument());
if (options == "")
    exit;

setBatchMode(true);
run(command, options);
setBatchMode(false);

table = call("org.morphogene.fiji.Macros.out", command, options) + "/features.csv";
slides = split(call("org.morphogene.fiji.Macros.column", table, "id"), "\n");
densities = split(call("org.morphogene.fiji.Macros.column", table, "gland_density_per_mm2"), "\n");
shares = split(call("org.morphogene.fiji.Macros.column", table, "gland_area_share"), "\n");
for (i = 0; i < slides.length; i++)
    print(slides[i] + ": " + d2s(parseFloat(densities[i]), 0) + " glands per mm^2, covering "
        + d2s(100 * parseFloat(shares[i]), 1) + "% of the tissue");
