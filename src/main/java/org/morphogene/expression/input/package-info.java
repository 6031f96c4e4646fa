/**
 * Expression files as people have them (plain tables, GCT, GEO, cBioPortal, Xena), with their probe
 * and clinical tables. {@code DatasetReader} is the way in.
 */
package org.morphogene.expression.input;
