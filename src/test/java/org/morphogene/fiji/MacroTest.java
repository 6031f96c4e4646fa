package org.morphogene.fiji;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.Roi;
import ij.process.ByteProcessor;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.morphogene.core.InputException;

@Timeout(60)
class MacroTest {
  @TempDir Path out;
  private final List<Probe> runs = new ArrayList<>();

  @BeforeEach
  void noteRuns() {
    Probe.task = (probe, run) -> runs.add(probe);
  }

  private String probe(String options) {
    return MacroBridge.line(Probe.DEFINITION, "out=[" + out + "] " + options);
  }

  @Test
  void omittedOptionsTakeDefaultsNotTheLastValues() {
    MacroBridge.ok(probe("tilesize=64 size=2") + probe(""), "");
    assertEquals(64, runs.get(0).tileSize);
    assertEquals(512, runs.get(1).tileSize);
    assertNull(runs.get(1).size);
  }

  @Test
  void noOptionsAtAllIsAnErrorNotADialog() {
    assertTrue(MacroBridge.error("run(\"Probe...\");").startsWith("out is missing"));
  }

  @Test
  void aRefusalStopsTheMacro() {
    Probe.task =
        (probe, run) -> {
          throw new InputException("No tissue.");
        };
    assertEquals("No tissue.", MacroBridge.error(probe("")));
  }

  @Test
  void aMissingLibraryStopsTheMacro() {
    Probe.task =
        (probe, run) -> {
          throw new NoClassDefFoundError("some/Library");
        };
    assertTrue(MacroBridge.error(probe("")).contains("some/Library"));
  }

  @Test
  void aFailedInputStopsTheMacroAfterTheRun() {
    Probe.task = (probe, run) -> run.failed("a.png is grey.");
    assertEquals("a.png is grey.", MacroBridge.error(probe("")));
    assertTrue(Files.exists(out.resolve("run.json")));
  }

  @Test
  void escapeStopsTheWorkAndTheMacro() {
    Probe.task =
        (probe, run) -> {
          IJ.setKeyDown(KeyEvent.VK_ESCAPE);
          run.work().progress("Waiting", 1, 2);
        };
    assertEquals("Cancelled.", MacroBridge.error(probe("")));
    assertFalse(Files.exists(out.resolve("run.json")));
  }

  @Test
  void theRecordedLineReplaysExactly() {
    Probe typed = (Probe) MacroOptions.read(Probe.DEFINITION, "out=[" + out + "] years=[]");
    typed.title = "C:\\new \"slides\" ]'s &x";
    typed.size = 0.1 + 0.2;
    MacroBridge.ok(Launch.macroLine(typed), "");
    assertEquals(MacroOptions.write(typed), MacroOptions.write(runs.get(0)));
    assertEquals(typed.title, runs.get(0).title);
  }

  @Test
  void theActiveImageIsTheMacrosOwn() {
    List<String> seen = new ArrayList<>();
    Probe.task =
        (probe, run) -> {
          seen.add(run.display().activeImage().orElseThrow().getTitle());
          run.display().window("map", new ImagePlus("map", new ByteProcessor(4, 4)));
        };
    String macro =
        "newImage('a', 'RGB', 8, 8, 1); newImage('b', 'RGB', 8, 8, 1); %1$s"
            + " selectImage('a'); %1$s return getTitle();";
    assertEquals("a", MacroBridge.ok(macro.formatted(probe("")), ""));
    assertEquals(List.of("b", "a"), seen);
  }

  @Test
  void anOverlayReplacesOnlyItsOwnLayer() {
    Probe.task =
        (probe, run) -> {
          ImagePlus image = run.display().activeImage().orElseThrow();
          run.display().overlay(image, probe.title, List.of(new Roi(1, 1, 2, 2)));
        };
    String macro =
        "newImage('a', 'RGB', 8, 8, 1); Overlay.drawRect(0, 0, 5, 5); Overlay.show();"
            + probe("title=nuclei")
            + probe("title=graph")
            + probe("title=nuclei")
            + "Overlay.getBounds(0, x, y, w, h); return '' + Overlay.size + ' ' + w;";
    assertEquals("3 5", MacroBridge.ok(macro, ""));
  }

  @Test
  void aScriptSetsFieldsAndGetsExceptions() throws Exception {
    MacroBridge.COMMANDS
        .run(
            Probe.class,
            true,
            "out",
            out.toString(),
            "tileSize",
            32,
            "input",
            "a, b.png",
            "years",
            List.of(3))
        .get();
    assertEquals(List.of(Path.of("a, b.png")), runs.get(0).input);
    assertEquals(List.of(3.0), runs.get(0).years);
    assertEquals(32, runs.get(0).tileSize);
    assertThrows(
        ExecutionException.class,
        () -> MacroBridge.COMMANDS.run(Probe.class, true, "out", out, "tileSize", 1).get());
  }
}
