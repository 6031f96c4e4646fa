package org.morphogene.histology.annotations;

import ij.gui.Roi;
import ij.io.RoiDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.morphogene.core.InputException;

/** An ImageJ selection (.roi), or a set of them from the ROI Manager (.zip). */
public final class RoiFile {
  /** Room for five million points in one selection. */
  private static final int LARGEST_ROI_BYTES = 80 << 20;

  private RoiFile() {}

  public static List<Roi> read(Path file) throws IOException {
    return NamedFiles.extension(file).equals("zip")
        ? unzip(file)
        : List.of(decode(Files.newInputStream(file), "", file));
  }

  private static List<Roi> unzip(Path file) throws IOException {
    List<Roi> rois = new ArrayList<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = FilenameUtils.getName(entry.getName());
        if (name.endsWith(".roi") && !name.startsWith(".")) {
          rois.add(decode(zip.getInputStream(entry), name, file));
        }
      }
    }
    if (rois.isEmpty()) {
      throw new InputException(file + " holds no ImageJ selections; save it from the ROI Manager.");
    }
    return rois;
  }

  private static Roi decode(InputStream in, String name, Path file) throws IOException {
    try (in) {
      return Objects.requireNonNull(
          new RoiDecoder(in.readNBytes(LARGEST_ROI_BYTES), name).getRoi());
    } catch (RuntimeException e) {
      throw new InputException(file + " is damaged or is not an ImageJ selection.", e);
    }
  }
}
