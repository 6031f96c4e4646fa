package org.morphogene.expression.prognosis.outcome;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.morphogene.PublicData;
import org.morphogene.stats.Interval;
import org.morphogene.table.Table;

class SurvivalStudyTest {
  private static Table resource(String name) throws URISyntaxException {
    return Table.read(Path.of(SurvivalStudyTest.class.getResource(name).toURI()));
  }

  private static SurvivalSummary byGrade(Table table, List<String> covariates) {
    Outcomes outcomes =
        Outcomes.read(
            table,
            new OutcomeColumns("time_years", "event"),
            List.of("chemo"),
            covariates,
            List.of());
    Variable grade = Variable.readGroups(table, table.column("grade"));
    return new SurvivalStudy(outcomes, new Grouping(grade, List.of(), "", List.of()), 4.0)
        .summary();
  }

  /** In the order of reference.R. */
  private static double[] values(SurvivalSummary summary) {
    CoxModel model = summary.cox().get(1);
    DoubleStream.Builder values = DoubleStream.builder().add(summary.logrankChi2());
    addAll(values, summary.groups(), SurvivalSummary.Group::expectedEvents);
    addAll(values, model.terms(), CoxModel.Term::coefficient);
    addAll(values, model.terms(), CoxModel.Term::standardError);
    values.add(model.logLikelihood()).add(model.likelihoodRatio().chi2());
    addAll(values, model.terms().subList(1, 3), CoxModel.Term::proportionalHazardsP);
    Interval concordance = model.concordance();
    values.add(model.proportionalHazards().p()).add(concordance.estimate());
    values.add((concordance.high() - concordance.estimate()) / Interval.Z95);
    addAll(values, summary.groups(), group -> group.eventFreeAtTime().estimate());
    addAll(values, summary.groups(), group -> group.eventFreeAtTime().low());
    addAll(values, summary.groups(), group -> group.eventFreeAtTime().high());
    addAll(values, summary.groups(), group -> group.medianTime().estimate());
    return values.build().toArray();
  }

  private static <T> void addAll(
      DoubleStream.Builder values, List<T> items, ToDoubleFunction<T> value) {
    items.stream().mapToDouble(value).forEach(values);
  }

  @Test
  void agreesWithRWithHeavyTiesAndStrata() throws URISyntaxException {
    assertArrayEquals(
        resource("reference.csv").numbers(1),
        values(byGrade(resource("synthetic.csv"), List.of("age"))),
        1e-6);
  }

  @Test
  void agreesWithROnARealCohort() throws URISyntaxException {
    Table cohort = Table.read(PublicData.path("expression/nki272/clinical.tsv"));
    assertArrayEquals(
        resource("reference.csv").numbers(2), values(byGrade(cohort, List.of("age"))), 1e-6);
  }

  @Test
  void aGroupWithoutEventsGetsANoteAndLeavesTheOthersAlone() throws URISyntaxException {
    Table all = resource("synthetic.csv");
    int[] rows =
        IntStream.concat(
                IntStream.of(all.where("grade=1 and event=0")), IntStream.of(all.where("grade>1")))
            .toArray();
    List<CoxModel.Term> terms = byGrade(all.selectRows(rows), List.of()).cox().get(0).terms();
    CoxModel.Term without =
        byGrade(all.selectRows(all.where("grade>1")), List.of()).cox().get(0).terms().get(0);
    assertEquals("no events in 1", terms.get(0).note());
    assertEquals(Interval.UNDEFINED, terms.get(0).hazardRatio());
    assertEquals("grade: 3 vs 2", terms.get(1).label());
    assertEquals(without.coefficient(), terms.get(1).coefficient(), 1e-6);
  }

  @Test
  void aScoreOnATinyScaleGetsItsRatioForATinyStep() throws URISyntaxException {
    Table table = resource("synthetic.csv");
    Outcomes outcomes =
        Outcomes.read(
            table, new OutcomeColumns("time_years", "event"), List.of(), List.of(), List.of());
    double[] score =
        DoubleStream.of(table.numbers(table.column("age"))).map(age -> age / 1000).toArray();
    Grouping thirds =
        new Grouping(
            new Variable("score", List.of(), score),
            List.of(0.06, 0.045),
            "0.06 or more",
            List.of());
    List<CoxModel> models = new SurvivalStudy(outcomes, thirds, null).summary().cox();
    CoxModel.Term term = models.get(0).terms().get(0);
    assertEquals("score, per 0.01", term.label());
    assertEquals(Math.exp(term.coefficient() / 100), term.hazardRatio().estimate(), 1e-12);
    assertEquals(
        "score: 0.045 to below 0.06 vs 0.06 or more", models.get(1).terms().get(1).label());
  }

  @Test
  void aCovariateThatIsAlsoTheStratumHasNoEstimate() throws URISyntaxException {
    CoxModel model = byGrade(resource("synthetic.csv"), List.of("chemo")).cox().get(1);
    assertTrue(model.terms().get(2).note().contains("implied"));
    assertEquals(2, model.likelihoodRatio().df());
  }
}
