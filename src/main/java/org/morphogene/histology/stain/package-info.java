/** A slide's own stains: their estimate, colour deconvolution, and normalisation. */
package org.morphogene.histology.stain;
