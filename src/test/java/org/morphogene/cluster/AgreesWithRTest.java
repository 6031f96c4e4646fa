package org.morphogene.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Against hclust and cluster::pam; reference.R made the stored answers. */
class AgreesWithRTest {
  @ParameterizedTest
  @EnumSource(Linkage.class)
  void linkageGivesTheHeightsAndCutsOfHclust(Linkage linkage) throws IOException {
    Dendrogram tree = Dendrogram.of(distances(), linkage);
    double[] heights = reference(linkage + "-heights");
    for (int step = 0; step < heights.length; step++) {
      assertEquals(heights[step], tree.heights()[step], 1e-5 * heights[step]);
    }
    for (int k = 2; k <= 10; k++) {
      assertArrayEquals(reference(linkage + "-" + k), numberedAsInR(tree.cut(k)));
    }
  }

  @Test
  void pamGivesTheClustersOfR() throws IOException {
    for (int k = 2; k <= 10; k++) {
      assertArrayEquals(reference("PAM-" + k), numberedAsInR(Pam.cluster(distances(), k)));
    }
  }

  private static double[] numberedAsInR(int[] labels) {
    List<Integer> order = Arrays.stream(labels).distinct().boxed().toList();
    return Arrays.stream(labels).mapToDouble(label -> order.indexOf(label) + 1).toArray();
  }

  private static Distances distances() throws IOException {
    return Distances.euclidean(
        lines("points.txt").stream().map(AgreesWithRTest::numbers).toArray(double[][]::new));
  }

  private static double[] reference(String name) throws IOException {
    String line =
        lines("reference.txt").stream().filter(l -> l.startsWith(name + " ")).findFirst().get();
    return numbers(line.substring(name.length() + 1));
  }

  private static double[] numbers(String line) {
    return Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
  }

  private static List<String> lines(String file) throws IOException {
    return IOUtils.resourceToString("/org/morphogene/cluster/" + file, UTF_8).lines().toList();
  }
}
