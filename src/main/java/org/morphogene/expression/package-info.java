/**
 * Gene expression as plain values: the matrix, its samples' clinical data, gene names and
 * normalisation. {@code input} reads the files; {@code subtype} and {@code prognosis} analyse.
 */
package org.morphogene.expression;
