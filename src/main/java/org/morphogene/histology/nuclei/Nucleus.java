package org.morphogene.histology.nuclei;

/**
 * A detected nucleus, with its centre in µm from the slide's top-left corner.
 *
 * @param measurements in the order of {@code NucleusMeasurements.FEATURES}
 */
public record Nucleus(
    double xUm,
    double yUm,
    NucleusClass type,
    double pLymphocyte,
    Outline outline,
    float[] measurements) {}
