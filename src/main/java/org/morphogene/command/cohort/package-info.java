/** The commands on tables of features. */
package org.morphogene.command.cohort;
