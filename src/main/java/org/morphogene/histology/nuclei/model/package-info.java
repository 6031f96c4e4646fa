/** The file format of nucleus models, and the models that ship with MorphoGene. */
package org.morphogene.histology.nuclei.model;
