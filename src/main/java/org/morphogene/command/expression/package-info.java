/** The commands on expression and clinical tables. {@code ExpressionCommand} reads their input. */
package org.morphogene.command.expression;
