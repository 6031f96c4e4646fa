/**
 * Subtypes in an expression table. Start at {@link org.morphogene.expression.subtype.SubtypeStudy};
 * its {@link org.morphogene.expression.subtype.SubtypeModel} places new samples.
 */
package org.morphogene.expression.subtype;
