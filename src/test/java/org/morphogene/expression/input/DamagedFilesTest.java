package org.morphogene.expression.input;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.morphogene.core.InputException;
import org.morphogene.expression.GeneSet;
import org.morphogene.expression.Notes;
import org.morphogene.expression.Scale;
import org.morphogene.table.Table;

/** Seeded fuzzing: a damaged file is read or refused in a sentence, and nothing else happens. */
class DamagedFilesTest {
  private static final int FILES = Integer.getInteger("fuzz.files", 500);
  private static final List<String> INSERTS =
      List.of(
          "\n",
          "\t",
          ",",
          ";",
          " ",
          "\"",
          "#",
          "!",
          "-",
          ".",
          "0",
          "NA",
          "-Inf",
          "1e999",
          "1,234",
          "99999999999",
          "é",
          "\0",
          "///",
          "Total",
          "2-Sep",
          "\n\n",
          "sample",
          "#1.3\n");

  @Test
  void readsOrRefuses(@TempDir Path folder) throws IOException {
    List<String> seeds =
        Stream.of(
                DatasetReaderTest.plainTables(),
                DatasetReaderTest.annotatedTables(),
                Stream.of("3 2 1/# a b/0 1 1", "#numeric/#age/1 2 3", "id,er/GSM1,1/GSM2,0"))
            .flatMap(texts -> texts.map(DatasetReaderTest::expand))
            .toList();
    Path whole = Files.writeString(folder.resolve("whole.csv"), seeds.get(0));
    Random random = new Random(1);
    int read = 0;
    for (int i = 0; i < FILES; i++) {
      String text = damage(seeds.get(i % seeds.size()), random);
      Path file = Files.writeString(folder.resolve(random.nextBoolean() ? "f.txt" : "f.cls"), text);
      List<Runnable> uses =
          List.of(
              () -> DatasetReader.DEFAULT.forAnalysis(file, Scale.AUTO, Notes.NONE),
              () -> reader(file, List.of()).asWritten(whole, Notes.NONE),
              () -> reader(null, List.of(file)).asWritten(whole, Notes.NONE),
              () -> Table.read(file).labels(0),
              () -> GeneSet.readGmt(file));
      for (Runnable use : uses) {
        try {
          use.run();
          read++;
        } catch (InputException refusal) {
          assertFalse(refusal.getMessage().contains("\n"), refusal.getMessage());
        } catch (RuntimeException crash) {
          throw new AssertionError(text, crash);
        }
      }
    }
    assertTrue(read > FILES, "most damage leaves a readable file");
  }

  private static DatasetReader reader(Path platform, List<Path> clinical) {
    return new DatasetReader(SamplesIn.AUTO, platform, null, Collapse.HIGHEST, clinical, null);
  }

  private static String damage(String seed, Random random) {
    StringBuilder text = new StringBuilder(seed);
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      if (random.nextBoolean()) {
        text.insert(at, INSERTS.get(random.nextInt(INSERTS.size())));
      } else {
        text.delete(at, at + 1 + random.nextInt(random.nextBoolean() ? 3 : 30));
      }
    }
    return text.toString();
  }
}
