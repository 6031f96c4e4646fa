package org.morphogene.histology.nuclei;

/** A labelled nucleus, in ImageJ's pixel coordinates at the image's full resolution. */
public record Dot(double x, double y, NucleusClass type) {}
