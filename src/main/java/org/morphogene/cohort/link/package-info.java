/** Image features set against the genes of the same patients. */
package org.morphogene.cohort.link;
