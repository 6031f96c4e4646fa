package org.morphogene.histology.architecture;

import org.morphogene.core.Feature;

/** A feature's value, which is NaN where the feature is not defined. */
public record Measurement(Feature feature, double value) {}
