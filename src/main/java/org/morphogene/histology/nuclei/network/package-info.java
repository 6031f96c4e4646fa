/**
 * The default way to find nuclei: a convolutional network marks their centres and guesses their
 * classes, outlines are traced round the centres, and a neighbourhood stage settles the classes.
 */
package org.morphogene.histology.nuclei.network;
