/** Neighbour searches and graphs over points in the plane, held in primitive arrays. */
package org.morphogene.stats.spatial;
