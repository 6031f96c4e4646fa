/** The command line: flags, help, progress and the exit status. */
package org.morphogene.cli;
