package org.morphogene.expression.subtype;

import java.util.EnumSet;
import java.util.OptionalInt;
import org.morphogene.cluster.Ensemble;
import org.morphogene.cluster.Method;
import org.morphogene.cluster.Resampling;

/**
 * How subtypes are sought.
 *
 * @param k the number of clusters to report; the recommended one if empty
 * @param geneShare the share of the genes to cluster on
 * @param zScores whether every gene gets variance 1
 * @param tempered whether distances are {@linkplain org.morphogene.cluster.Tempering tempered}
 */
public record SubtypeSettings(
    Ensemble.Settings ensemble,
    OptionalInt k,
    double geneShare,
    boolean zScores,
    boolean tempered) {

  public static final SubtypeSettings DEFAULT =
      new SubtypeSettings(
          new Ensemble.Settings(EnumSet.allOf(Method.class), Resampling.PUBLISHED, 10, 0.75, true),
          OptionalInt.empty(),
          0.25,
          false,
          true);
}
