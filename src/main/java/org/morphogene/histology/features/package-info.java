/** All families of features together, for a whole image or for its patches and annotations. */
package org.morphogene.histology.features;
