/** Plots and pages about a cohort: embeddings, validation, maps of calls, and links to genes. */
package org.morphogene.report.cohort;
