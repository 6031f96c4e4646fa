/**
 * Regions that people have outlined, read from mask images, ImageJ ROIs, QuPath's GeoJSON and
 * Aperio's XML. Start at {@link org.morphogene.histology.annotations.Annotations}.
 */
package org.morphogene.histology.annotations;
