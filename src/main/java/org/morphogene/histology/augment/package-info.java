/** Random changes to training images that stand in for other tissues, laboratories and scanners. */
package org.morphogene.histology.augment;
