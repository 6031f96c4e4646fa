package org.morphogene.command.image;

import java.awt.geom.Rectangle2D;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.morphogene.histology.nuclei.Nucleus;
import org.morphogene.histology.nuclei.NucleusClass;
import org.morphogene.histology.nuclei.Outline;

/**
 * The outlines of a whole slide in a temporary file, from which any field's are read at once. The
 * file goes when this object is collected, or Java ends.
 */
final class OutlineStore {
  private static final int NUCLEI_PER_RUN = 4096;

  private final FileChannel file;
  private final DataOutputStream out;

  /** Where in the file to start for the nuclei below a height, and how many lie before. */
  private final TreeMap<Double, Start> starts = new TreeMap<>();

  private long count;

  private record Start(long position, long index) {}

  OutlineStore() throws IOException {
    file =
        FileChannel.open(
            Files.createTempFile("morphogene", ".outlines"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
    starts.put(Double.NEGATIVE_INFINITY, new Start(0, 0));
  }

  /** From the top of the slide down, and all before the first is read. */
  synchronized void add(Nucleus nucleus) throws IOException {
    if (count % NUCLEI_PER_RUN == 0) {
      out.flush();
      starts.putIfAbsent(nucleus.yUm(), new Start(file.position(), count));
    }
    count++;
    Outline outline = nucleus.outline();
    out.writeDouble(nucleus.xUm());
    out.writeDouble(nucleus.yUm());
    out.writeByte(nucleus.type().ordinal());
    out.writeShort(outline.corners());
    for (int i = 0; i < outline.corners(); i++) {
      out.writeFloat(outline.dx()[i]);
      out.writeFloat(outline.dy()[i]);
    }
  }

  /** Without measurements, and placed from the field's corner. */
  synchronized List<Nucleus> within(Rectangle2D fieldUm) throws IOException {
    out.flush();
    Map.Entry<Double, Start> above = starts.lowerEntry(fieldUm.getMinY());
    file.position(above.getValue().position);
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(Channels.newInputStream(file)));
    List<Nucleus> found = new ArrayList<>();
    double y = Double.NEGATIVE_INFINITY;
    for (long index = above.getValue().index; index < count && y < fieldUm.getMaxY(); index++) {
      double x = in.readDouble();
      y = in.readDouble();
      NucleusClass type = NucleusClass.values()[in.readByte()];
      int corners = in.readShort();
      if (!fieldUm.contains(x, y)) {
        in.skipNBytes(2L * Float.BYTES * corners);
        continue;
      }
      Outline outline = new Outline(new float[corners], new float[corners]);
      for (int i = 0; i < corners; i++) {
        outline.dx()[i] = in.readFloat();
        outline.dy()[i] = in.readFloat();
      }
      found.add(
          new Nucleus(
              x - fieldUm.getX(), y - fieldUm.getY(), type, Double.NaN, outline, new float[0]));
    }
    return found;
  }
}
