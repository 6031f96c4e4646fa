/** What people see of a slide's results: the report, its pictures, and GeoJSON for QuPath. */
package org.morphogene.report.image;
