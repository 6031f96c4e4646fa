/**
 * Prognosis from expression: the MDAhet classifier ({@link
 * org.morphogene.expression.prognosis.MdahetModel}) and gene signatures ({@link
 * org.morphogene.expression.prognosis.Signature}). Both take genes as z-scores against a {@link
 * org.morphogene.expression.prognosis.ReferenceCohort}.
 */
package org.morphogene.expression.prognosis;
