/**
 * Nuclei and their classes. {@link org.morphogene.histology.nuclei.NucleusFinder} runs a {@link
 * org.morphogene.histology.nuclei.NucleusModel} over a slide; the two kinds of model are in {@code
 * network} and {@code paper}, and {@code model} loads and saves them.
 */
package org.morphogene.histology.nuclei;
