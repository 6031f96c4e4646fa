/**
 * How well detections agree with dots: {@link org.morphogene.histology.nuclei.scoring.ImageScore}
 * for one image, pooled by {@link org.morphogene.histology.nuclei.scoring.Evaluation}.
 */
package org.morphogene.histology.nuclei.scoring;
