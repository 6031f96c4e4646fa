/** Models learnt from plain arrays, and the linear algebra under them. Knows nothing of biology. */
package org.morphogene.learn;
