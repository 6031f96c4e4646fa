/**
 * What people look at: {@code HtmlPage} for reports, {@code Figure} for pictures, and one style for
 * charts and colours. The sub-packages hold each subject's own plots and pages.
 */
package org.morphogene.report;
