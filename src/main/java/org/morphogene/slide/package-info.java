/**
 * Pixels of bright-field slides, by region and resolution. Open a {@link
 * org.morphogene.slide.Slide}, take a {@link org.morphogene.slide.SlideView} at the resolution that
 * you work at, and read the {@link org.morphogene.slide.Tile}s that touch its {@link
 * org.morphogene.slide.TissueMask}.
 */
package org.morphogene.slide;
