/**
 * LDA, QDA, MDA and MDAhet as one family: each label is one or more Gaussian subclasses. Start at
 * {@link org.morphogene.learn.discriminant.DiscriminantTrainer}.
 */
package org.morphogene.learn.discriminant;
