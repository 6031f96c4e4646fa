/**
 * From a table's columns to survival results: {@link
 * org.morphogene.expression.prognosis.outcome.Outcomes} reads times and events as people write
 * them, and {@link org.morphogene.expression.prognosis.outcome.SurvivalStudy} compares groups.
 */
package org.morphogene.expression.prognosis.outcome;
