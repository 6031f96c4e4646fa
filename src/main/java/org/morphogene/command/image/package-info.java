/** The commands that take slides, and those that take the tables and dots made from them. */
package org.morphogene.command.image;
