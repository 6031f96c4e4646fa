/** What every layer needs: the refusal of bad input, and threads with progress and cancellation. */
package org.morphogene.core;
