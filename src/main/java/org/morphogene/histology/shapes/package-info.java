/**
 * Between pixels and outlines. A {@link org.morphogene.histology.shapes.LabelImage} is filled tile
 * by tile and cut into {@link org.morphogene.histology.shapes.Blob}s, which have outlines; {@link
 * org.morphogene.histology.shapes.Painter} turns outlines back into pixels.
 */
package org.morphogene.histology.shapes;
