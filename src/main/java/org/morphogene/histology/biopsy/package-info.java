/**
 * Finds cancer by texture, from coarse to fine (Alexe et al. 2009): each scale has its own measures
 * and classifier, and only tissue that is still in doubt goes on to the next.
 */
package org.morphogene.histology.biopsy;
