/** The paper's method: lumens by region growing on luminance, with no training. */
package org.morphogene.histology.glands.paper;
