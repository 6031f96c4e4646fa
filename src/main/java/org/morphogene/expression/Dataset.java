package org.morphogene.expression;

import java.util.List;
import org.morphogene.core.InputException;
import org.morphogene.table.CellText;
import org.morphogene.table.Table;

/**
 * A cohort's expression and what is known of its samples.
 *
 * @param source the file's name
 * @param clinical a row per sample of the matrix, in its order; the first column is {@code sample}
 * @param notes what reading did to the data, as sentences for a report
 */
public record Dataset(String source, ExpressionMatrix matrix, Table clinical, List<String> notes) {

  /** Whether anything but their ids is known of the samples. */
  public boolean hasClinical() {
    return clinical.columns().size() > 1;
  }

  public Dataset selectSamples(int[] samples) {
    return new Dataset(source, matrix.selectSamples(samples), clinical.selectRows(samples), notes);
  }

  /** With other values for the same samples. */
  public Dataset with(ExpressionMatrix changed) {
    return new Dataset(source, changed, clinical, notes);
  }

  public void requireSamples(int needed) {
    int count = matrix.sampleCount();
    if (count < needed) {
      throw new InputException(
          "%s gives only %s (%s), and this analysis needs at least %s."
              .formatted(
                  source, Notes.count(count, "sample"), CellText.list(matrix.samples()), needed));
    }
  }
}
