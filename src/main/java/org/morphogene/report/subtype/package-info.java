/** The pictures, tables and page that describe the subtypes of an expression table. */
package org.morphogene.report.subtype;
