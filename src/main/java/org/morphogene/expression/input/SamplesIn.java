package org.morphogene.expression.input;

import java.util.List;
import org.morphogene.core.InputException;
import org.morphogene.table.CellText;

/** Which way round a plain table is. */
public enum SamplesIn {
  /** To be told from the names and the shape. */
  AUTO,
  COLUMNS,
  ROWS;

  /** About a fifth of real symbols are of the families that {@link Names} knows. */
  private static final double TELLING_SHARE = 0.04;

  /** Few cohorts have this many samples, and few genome-wide tables have fewer genes. */
  private static final int MANY = 1000;

  private static final int LOPSIDED = 2;
  private static final int FEWEST_FOR_SHAPE = 50;

  /**
   * Names say more than the corner cell, which keeps its word when a table is transposed, and which
   * is "sample" above Xena's genes.
   */
  SamplesIn resolve(String source, String corner, List<String> rows, List<String> columns) {
    if (this != AUTO) {
      return this;
    }
    double genesInRows = geneLikeness(rows) - geneLikeness(columns);
    if (Math.abs(genesInRows) >= TELLING_SHARE) {
      return genesInRows > 0 ? COLUMNS : ROWS;
    }
    if (Names.looksLikeSymbols(rows) && Names.looksNumbered(columns)) {
      return COLUMNS;
    }
    if (Names.looksLikeSymbols(columns) && Names.looksNumbered(rows)) {
      return ROWS;
    }
    int longer = Math.max(rows.size(), columns.size());
    boolean lopsided = longer >= LOPSIDED * Math.min(rows.size(), columns.size());
    SamplesIn byShape = rows.size() > columns.size() ? COLUMNS : ROWS;
    if (lopsided && longer >= MANY) {
      return byShape;
    }
    if (Names.isGeneHeading(corner) || Names.isSampleHeading(corner)) {
      return Names.isGeneHeading(corner) ? COLUMNS : ROWS;
    }
    if (lopsided && longer >= FEWEST_FOR_SHAPE) {
      return byShape;
    }
    throw new InputException(
        ("%s does not show whether its samples are the rows (%s) or the columns (%s); set"
                + " --samples-in to rows or columns.")
            .formatted(source, CellText.list(rows), CellText.list(columns)));
  }

  private static double geneLikeness(List<String> names) {
    // A few real genes are named like samples (P4, S100), so those count only in a majority.
    double samples = Names.sampleShare(names);
    return Names.geneShare(names) - (samples >= 0.5 ? samples : 0);
  }
}
