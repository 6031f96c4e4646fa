/**
 * The door from Fiji's menus, macros and scripts. Start at {@link
 * org.morphogene.fiji.CommandPreprocessor}.
 */
package org.morphogene.fiji;
