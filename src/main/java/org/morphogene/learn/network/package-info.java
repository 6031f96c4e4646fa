/**
 * A small convolutional network and its training, in plain Java. Start at {@link
 * org.morphogene.learn.network.Network} and {@link org.morphogene.learn.network.Trainer}.
 */
package org.morphogene.learn.network;
