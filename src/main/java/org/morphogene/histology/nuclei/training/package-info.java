/** From a user's marked slides to training images, and cross-validation on them. */
package org.morphogene.histology.nuclei.training;
