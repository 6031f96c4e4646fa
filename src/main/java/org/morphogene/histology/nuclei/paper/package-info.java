/**
 * The lymphocyte detector of Alexe and others (2009): region growing, a Bayes classifier on size
 * and luminance, and a Markov random field.
 */
package org.morphogene.histology.nuclei.paper;
