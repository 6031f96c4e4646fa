/**
 * Texture in windows. A {@link org.morphogene.histology.texture.Family} marks each pixel, the marks
 * are tallied over a window in whole numbers, and the measures follow from the tally. So a value is
 * exactly the same however the image is cut up, and its cost does not depend on the window. Start
 * at {@link org.morphogene.histology.texture.RegionTexture} or {@link
 * org.morphogene.histology.texture.TextureGrid}.
 */
package org.morphogene.histology.texture;
