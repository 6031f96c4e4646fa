/** Drawn imitations of H&amp;E sections whose nuclei are known, for the demo and for tests. */
package org.morphogene.histology.synthetic;
