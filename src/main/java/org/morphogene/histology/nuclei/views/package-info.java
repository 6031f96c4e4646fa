/**
 * Altered views of the training images. They add what one cohort lacks and other tissues have:
 * small and crowded nuclei, open chromatin, and debris. Start at {@link
 * org.morphogene.histology.nuclei.views.Views}.
 */
package org.morphogene.histology.nuclei.views;
