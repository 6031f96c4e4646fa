/**
 * The frame of every user task. Start at {@link org.morphogene.command.MorphoCommand}; the tasks
 * themselves are in the sub-packages.
 */
package org.morphogene.command;
