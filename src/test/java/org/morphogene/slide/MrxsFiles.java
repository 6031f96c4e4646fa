package org.morphogene.slide;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Writes a minimal synthetic MRXS slide: two tiles in the middle of a wider, empty glass. */
final class MrxsFiles {
  private static final int TILE = 128;
  private static final int ACROSS = 4;
  private static final String SETTINGS =
      """
      [GENERAL]
      SLIDE_VERSION=1.9
      SLIDE_ID=test
      IMAGENUMBER_X=4
      IMAGENUMBER_Y=3
      OBJECTIVE_MAGNIFICATION=20
      CameraImageDivisionsPerSide=1
      [HIERARCHICAL]
      INDEXFILE=Index.dat
      HIER_COUNT=1
      NONHIER_COUNT=1
      HIER_0_NAME=Slide zoom level
      HIER_0_COUNT=1
      HIER_0_VAL_0_SECTION=LEVEL
      NONHIER_0_NAME=Nothing
      NONHIER_0_COUNT=1
      NONHIER_0_VAL_0=Nothing
      [DATAFILE]
      FILE_COUNT=1
      FILE_0=Data0000.dat
      [LEVEL]
      OVERLAP_X=0
      OVERLAP_Y=0
      MICROMETER_PER_PIXEL_X=0.5
      MICROMETER_PER_PIXEL_Y=0.5
      IMAGE_FORMAT=PNG
      IMAGE_FILL_COLOR_BGR=16777215
      DIGITIZER_WIDTH=128
      DIGITIZER_HEIGHT=128
      IMAGE_CONCAT_FACTOR=0
      """;

  private MrxsFiles() {}

  /** Writes a.mrxs and its folder; the picture is 256 by 128. */
  static Path write(Path folder, RgbImage picture) throws IOException {
    Path data = Files.createDirectory(folder.resolve("a"));
    Files.writeString(data.resolve("Slidedat.ini"), SETTINGS);
    ByteBuffer index = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
    index.put("01.02test".getBytes(StandardCharsets.US_ASCII));
    // The table of levels, that of other records, the level's list, and the list's empty head.
    index.putInt(index.position() + 8).putInt(0);
    index.putInt(index.position() + 4);
    index.putInt(0).putInt(index.position() + 4);
    index.putInt(2).putInt(0);
    ByteArrayOutputStream tiles = new ByteArrayOutputStream();
    for (int i = 0; i < 2; i++) {
      int offset = tiles.size();
      BufferedImage tile = picture.asBufferedImage().getSubimage(i * TILE, 0, TILE, TILE);
      ImageIO.write(tile, "png", tiles);
      index.putInt(ACROSS + 1 + i).putInt(offset).putInt(tiles.size() - offset).putInt(0);
    }
    Files.write(data.resolve("Index.dat"), Arrays.copyOf(index.array(), index.position()));
    Files.write(data.resolve("Data0000.dat"), tiles.toByteArray());
    return Files.writeString(folder.resolve("a.mrxs"), "preview");
  }
}
