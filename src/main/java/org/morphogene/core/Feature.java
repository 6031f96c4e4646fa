package org.morphogene.core;

/**
 * A measured quantity, described once for both the tables and the glossary.
 *
 * @param key the column name, ending in the unit where there is one
 * @param unit empty for ratios and counts
 */
public record Feature(String key, String unit, String definition) {}
