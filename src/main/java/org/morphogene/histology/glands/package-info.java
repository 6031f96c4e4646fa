/**
 * Glands: a {@link org.morphogene.histology.glands.GlandMethod} finds them as {@link
 * org.morphogene.histology.glands.Glands}, which are measured and scored here.
 */
package org.morphogene.histology.glands;
