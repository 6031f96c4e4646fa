/** Plots and report sections for survival, classifiers and signatures. */
package org.morphogene.report.prognosis;
