/** Whole glands with their epithelium, by a small convolutional network, and its training. */
package org.morphogene.histology.glands.network;
