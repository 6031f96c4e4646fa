/**
 * Nuclei that people have marked, read from tables, ImageJ ROIs and QuPath's GeoJSON. Start at
 * {@link org.morphogene.histology.nuclei.dots.DotFiles}.
 */
package org.morphogene.histology.nuclei.dots;
