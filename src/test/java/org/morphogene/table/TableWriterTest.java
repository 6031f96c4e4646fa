package org.morphogene.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.opencsv.RFC4180Parser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableWriterTest {
  @Test
  void formulasStayTextAndNumbersStayNumbers(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("new/t.csv");
    TableWriter.write(
        file,
        List.of("=a", "b", "c", "d", "e", "f"),
        out ->
            out.text("@x,y")
                .text("-1.5")
                .number(-0.1)
                .fixed(-0.004, 2)
                .significant(12345.6, 3)
                .number(Double.NaN)
                .endRow());
    assertEquals("'=a,b,c,d,e,f\n\"'@x,y\",-1.5,-0.1,0.00,12300,NaN\n", Files.readString(file));
  }

  @Test
  void aFailureKeepsTheOldFileAndLeavesNothingElse(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("t.tsv"), "old");
    assertThrows(
        IllegalStateException.class,
        () -> TableWriter.write(file, List.of("a", "b"), out -> out.integer(1).endRow()));
    assertEquals("old", Files.readString(file));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(file), files.toList());
    }
  }

  @Provide
  Arbitrary<List<String>> awkwardTexts() {
    return Arbitraries.strings()
        .withChars("ab1 ,;\t\n\"'=+-#\\é")
        .ofMaxLength(6)
        .map(String::strip)
        .list()
        .ofMinSize(1)
        .ofMaxSize(5);
  }

  @Property(tries = 200, seed = "1")
  void anyTextComesBack(@ForAll("awkwardTexts") List<String> texts) throws IOException {
    Path file = Files.createTempFile("texts", ".csv");
    try {
      TableWriter.write(
          file,
          List.of("n", "text", "m"),
          out -> texts.forEach(text -> out.integer(1).text(text).integer(2).endRow()));
      assertEquals(texts, Table.read(file).texts(1));
    } finally {
      Files.delete(file);
    }
  }

  @Property(tries = 300, seed = "2")
  void splitsWhatOpenCsvJoins(@ForAll("awkwardTexts") List<String> texts) {
    String line = new RFC4180Parser().parseToLine(texts.toArray(String[]::new), true);
    Cells cells = new Splitter(',', "test").split(line, 1);
    assertEquals(texts.size(), cells.size());
    for (int i = 0; i < texts.size(); i++) {
      assertEquals(texts.get(i), cells.chars.substring(cells.start(i), cells.end(i)));
    }
  }

  @Property(tries = 2000, seed = "3")
  void numbersParseAsInTheJdkAndSurviveWriting(@ForAll long digits, @ForAll byte exponent) {
    String text = BigDecimal.valueOf(digits, exponent % 25).toPlainString();
    double value = Double.parseDouble(text);
    assertEquals(value, NumberText.parse(text, 0, text.length(), '.'));
    assertEquals(value, NumberText.parse(text.replace('.', ','), 0, text.length(), ','));
    assertEquals(value, Double.parseDouble(Decimals.shortest(value)));
  }
}
