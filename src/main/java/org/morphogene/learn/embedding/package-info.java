/**
 * Maps of many columns onto a few, into which new rows can be placed. Start at {@link
 * org.morphogene.learn.embedding.Embedder}.
 */
package org.morphogene.learn.embedding;
