/** What is measured in H&amp;E tissue. This package holds the colour arithmetic that all share. */
package org.morphogene.histology;
