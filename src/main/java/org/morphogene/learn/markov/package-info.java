/** A Markov random field that lets neighbouring objects sway each other's class. */
package org.morphogene.learn.markov;
