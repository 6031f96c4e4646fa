package org.morphogene.expression;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.morphogene.core.InputException;
import org.morphogene.table.CellText;
import org.morphogene.table.Records;

/** A named list of genes, such as a pathway. */
public record GeneSet(String name, String description, List<String> genes) {

  /** Reads a GMT file: a line per set, with its name, a description and its genes. */
  public static List<GeneSet> readGmt(Path file) {
    List<GeneSet> sets = new ArrayList<>();
    for (List<String> cells : Records.read(file)) {
      if (cells.size() > 2 && !cells.get(0).startsWith("#")) {
        List<String> genes =
            cells.stream().skip(2).filter(gene -> !CellText.isMissing(gene)).distinct().toList();
        sets.add(new GeneSet(cells.get(0), cells.get(1), genes));
      }
    }
    if (sets.isEmpty()) {
      throw new InputException(
          file.getFileName()
              + " holds no gene set; each line needs a name, a description and genes, between"
              + " tabs.");
    }
    return sets;
  }
}
