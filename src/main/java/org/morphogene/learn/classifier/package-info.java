/**
 * The classifiers: SVM, Bayes, decision tree and AdaBoost, tuned and calibrated on held-out groups.
 * Start at {@link org.morphogene.learn.classifier.ClassifierTrainer}.
 */
package org.morphogene.learn.classifier;
