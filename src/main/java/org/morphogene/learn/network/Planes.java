package org.morphogene.learn.network;

/** An image of floats: one array per channel, row by row. */
public record Planes(int width, int height, float[][] channels) {

  public static Planes zeros(int width, int height, int depth) {
    return new Planes(width, height, new float[depth][width * height]);
  }

  public int depth() {
    return channels.length;
  }

  public int area() {
    return width * height;
  }

  /** Half the size and four times the channels: each 2x2 block becomes one pixel. */
  Planes fold(Spares spares) {
    Planes folded = spares.take(width / 2, height / 2, depth() * 4);
    int half = folded.width;
    for (int c = 0; c < depth(); c++) {
      float[] fine = channels[c];
      for (int y = 0; y < height; y++) {
        float[] even = folded.channels[4 * c + 2 * (y & 1)];
        float[] odd = folded.channels[4 * c + 2 * (y & 1) + 1];
        int from = y * width;
        int to = y / 2 * half;
        for (int x = 0; x < half; x++) {
          even[to + x] = fine[from + 2 * x];
          odd[to + x] = fine[from + 2 * x + 1];
        }
      }
    }
    return folded;
  }

  /** The inverse of {@link #fold}. */
  Planes unfold(Spares spares) {
    Planes unfolded = spares.take(width * 2, height * 2, depth() / 4);
    for (int c = 0; c < unfolded.depth(); c++) {
      float[] fine = unfolded.channels[c];
      for (int y = 0; y < unfolded.height; y++) {
        float[] even = channels[4 * c + 2 * (y & 1)];
        float[] odd = channels[4 * c + 2 * (y & 1) + 1];
        int from = y / 2 * width;
        int to = y * unfolded.width;
        for (int x = 0; x < width; x++) {
          fine[to + 2 * x] = even[from + x];
          fine[to + 2 * x + 1] = odd[from + x];
        }
      }
    }
    return unfolded;
  }

  void add(Planes other) {
    for (int c = 0; c < depth(); c++) {
      Rows.add(channels[c], other.channels[c], area());
    }
  }

  void rectify() {
    for (float[] channel : channels) {
      Rows.rectify(channel, area());
    }
  }
}
