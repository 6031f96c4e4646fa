package org.morphogene.command;

import ij.ImagePlus;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.morphogene.report.cohort.Scatter;

/** Fiji's windows. On the command line there are none, and every call does nothing. */
public interface Display {
  Display NONE = new Display() {};

  /** Whether this is Fiji, where overlays can be drawn even without a screen. */
  default boolean isPresent() {
    return false;
  }

  /** Whether tables and pictures are shown: not without a screen, nor in batch mode. */
  default boolean hasWindows() {
    return false;
  }

  /** The image that was in front when the command was started. */
  default Optional<ImagePlus> activeImage() {
    return Optional.empty();
  }

  default Optional<ImagePlus> imageTitled(String title) {
    return Optional.empty();
  }

  /** Shows a written CSV or TSV file in a table window of its own. */
  default void table(String title, Path file) throws IOException {}

  /**
   * Shows an image in place of the last one with this role, unless the user has edited or renamed
   * that. The user's current image stays current.
   */
  default void window(String role, ImagePlus image) {}

  /** Shows an embedding in a window in which it can be turned, coloured and clicked. */
  default void scatter(Scatter scatter) {}

  /** Offers a written HTML page. A macro never opens a browser. */
  default void report(Path page) {}

  /** Draws on an image, replacing only what an earlier call drew as the same layer. */
  default void overlay(ImagePlus image, String layer, List<Roi> shapes) {}
}
