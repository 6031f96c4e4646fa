package org.morphogene.histology.synthetic;

/** What lies between glands. Each method leaves pixels of positive depth, the glands, alone. */
final class DrawnStroma {
  private final Canvas canvas;
  private final float[] depth;
  private final int size;

  DrawnStroma(Canvas canvas, float[] depth) {
    this.canvas = canvas;
    this.depth = depth;
    size = canvas.size;
  }

  /** Wavy fibres, from loose and pale to dense, with spindle nuclei along them. */
  void fibres() {
    Noise strands = canvas.noise();
    Noise waves = canvas.noise();
    double angle = canvas.between(0, Math.PI);
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    double width = canvas.between(1, 3);
    double length = width * canvas.ofOrder(1, 8);
    double pink = canvas.ofOrder(0.07, 0.6);
    double blue = pink * canvas.between(0.03, 0.45);
    double contrast = canvas.between(0.6, 2.2);
    for (int y = 0, i = 0; y < size; y++) {
      for (int x = 0; x < size; x++, i++) {
        if (!(depth[i] > 0.5)) {
          double wave = waves.at(x / 30.0, y / 30.0);
          double across = y * cos - x * sin + 16 * wave;
          double strand = strands.rough((x * cos + y * sin) / length, across / width);
          double amount = Math.max(0, 0.75 + wave / 2 + contrast * (strand - 0.5));
          canvas.paint(i, 1, blue * amount, pink * amount);
        }
      }
    }
    double stain = blue + canvas.between(0.25, 0.8);
    for (int n = (int) (depth.length * canvas.ofOrder(0.001, 0.025)); n > 0; n--) {
      int at = canvas.random.nextInt(depth.length);
      if (depth[at] < -1) {
        double turn = angle + 0.35 * canvas.random.nextGaussian();
        canvas.oval(at, canvas.between(1.5, 4.5), canvas.between(0.5, 1.4), turn, stain, pink);
      }
    }
  }

  /** Small round nuclei, from a sprinkling to a follicle. */
  void infiltrate() {
    Noise patches = canvas.noise();
    double patchiness = canvas.between(0, 3);
    double stain = canvas.between(0.35, 1.1);
    double radius = canvas.between(1.1, 2.2);
    for (int n = (int) (depth.length * canvas.ofOrder(0.015, 0.09)); n > 0; n--) {
      int at = canvas.random.nextInt(depth.length);
      double patch = patches.at(at % size / 45.0, Math.floorDiv(at, size) / 45.0);
      if (depth[at] < -1.5 && canvas.chance(0.8 + patchiness * (patch - 0.55))) {
        double across = radius * canvas.between(0.75, 1.2);
        canvas.oval(
            at, across * canvas.between(1, 1.4), across, n, stain * canvas.between(0.6, 1.2), 0.2);
      }
    }
  }

  /** Fat cells, tears, vessels, shreds on glass, or the edge of the section. */
  void spaces() {
    int kind = canvas.random.nextInt(5);
    boolean vessels = kind == 2;
    float[] space =
        switch (kind) {
          case 0 ->
              Bodies.depths(
                  canvas,
                  (int) canvas.ofOrder(20, 400),
                  canvas.between(10, 28),
                  0.6,
                  canvas.between(0.3, 0.9));
          case 1 -> Bodies.depths(canvas, 5, canvas.ofOrder(1.5, 12), 14, 1);
          case 2 -> Bodies.depths(canvas, 4, canvas.ofOrder(4, 25), 3, 3);
          case 3 -> Bodies.depths(canvas, 25, canvas.between(35, 80), 4, canvas.ofOrder(1.5, 10));
          default -> Bodies.depths(canvas, 1, canvas.between(30, 70), 8, 0);
        };
    Noise blood = canvas.noise();
    double fullness = vessels ? canvas.between(0, 0.8) : 0;
    for (int y = 0, i = 0; y < size; y++) {
      for (int x = 0; x < size; x++, i++) {
        double cover = Math.min(space[i] + 0.5, -depth[i] - 2);
        if (cover > 0) {
          boolean cell = fullness > 0 && space[i] > 1 && blood.rough(x / 2.5, y / 2.5) < fullness;
          canvas.paint(i, cover, 0, cell ? 0.7 : 0);
        }
      }
    }
  }
}
