/**
 * Whole-mount detection (Monaco and others, 2010): each lumen is called malignant or benign by its
 * size and its neighbours' calls, and the malignant ones are merged into regions.
 */
package org.morphogene.histology.glands.cancer;
