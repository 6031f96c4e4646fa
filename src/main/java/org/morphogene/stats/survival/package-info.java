/**
 * Right-censored survival: Kaplan-Meier curves, the log-rank test and Cox regression, with the
 * defaults of R's survival package. Each takes a {@link org.morphogene.stats.survival.FollowUp}.
 */
package org.morphogene.stats.survival;
