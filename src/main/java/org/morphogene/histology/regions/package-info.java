/** Region growing: finds bright blobs, such as lumens, or nuclei in a negative. */
package org.morphogene.histology.regions;
