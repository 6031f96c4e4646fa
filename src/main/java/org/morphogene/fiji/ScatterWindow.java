package org.morphogene.fiji;

import ij.IJ;
import ij.ImagePlus;
import ij.process.ColorProcessor;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.morphogene.cohort.RowPictures.Picture;
import org.morphogene.command.Failures;
import org.morphogene.report.Figure;
import org.morphogene.report.cohort.Colouring;
import org.morphogene.report.cohort.Scatter;
import org.morphogene.report.cohort.ScatterView;

/** An embedding that can be turned and coloured, and in which a click opens a point's image. */
final class ScatterWindow extends MouseAdapter {
  private static final String HINT = " Drag to turn the 3-D view. Click a point to open its image.";
  private static final double PIXELS_PER_RADIAN = 150;
  private static final int LONGEST_IMAGE_PX = 4096;

  private final Scatter scatter;
  private final JComboBox<String> views;
  private final JLabel status = new JLabel(HINT);
  private final JPanel canvas =
      new JPanel() {
        @Override
        protected void paintComponent(Graphics g) {
          super.paintComponent(g);
          view().figure().paint((Graphics2D) g);
        }
      };
  private Colouring colouring;
  private double yaw = Scatter.YAW;
  private double pitch = Scatter.PITCH;
  private Point grabbed = new Point();

  private ScatterWindow(Scatter scatter) {
    this.scatter = scatter;
    colouring = scatter.colouring(0);
    views =
        new JComboBox<>(
            scatter.axes().size() > 2 ? new String[] {"3-D", "2-D"} : new String[] {"2-D"});
  }

  static void open(Scatter scatter) {
    SwingUtilities.invokeLater(() -> new ScatterWindow(scatter).show());
  }

  private void show() {
    JComboBox<String> columns =
        new JComboBox<>(
            scatter.colourings().stream().map(name -> " " + name).toArray(String[]::new));
    columns.addActionListener(
        event -> {
          colouring = scatter.colouring(columns.getSelectedIndex());
          canvas.repaint();
        });
    views.addActionListener(event -> canvas.repaint());
    JPanel controls = new JPanel();
    controls.add(new JLabel("Colour by"));
    controls.add(columns);
    controls.add(new JLabel("View"));
    controls.add(views);
    Figure figure = view().figure();
    canvas.setBackground(Color.WHITE);
    canvas.setPreferredSize(new Dimension(figure.width(), figure.height()));
    canvas.addMouseListener(this);
    canvas.addMouseMotionListener(this);
    JFrame frame = new JFrame("MorphoGene: embedding of " + scatter.source());
    frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    frame.add(controls, BorderLayout.NORTH);
    frame.add(canvas);
    frame.add(status, BorderLayout.SOUTH);
    frame.setResizable(false);
    frame.pack();
    frame.setLocationByPlatform(true);
    frame.setVisible(true);
  }

  private ScatterView view() {
    boolean flat = "2-D".equals(views.getSelectedItem());
    return new ScatterView(scatter, colouring, flat ? 0 : yaw, flat ? 0 : pitch);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    grabbed = event.getPoint();
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    yaw += (event.getX() - grabbed.x) / PIXELS_PER_RADIAN;
    pitch += (event.getY() - grabbed.y) / PIXELS_PER_RADIAN;
    grabbed = event.getPoint();
    canvas.repaint();
  }

  /** The leading space keeps Swing from reading a name as HTML. */
  @Override
  public void mouseMoved(MouseEvent event) {
    status.setText(
        view().rowAt(event.getX(), event.getY()).stream()
            .mapToObj(row -> " " + scatter.ids().get(row))
            .findFirst()
            .orElse(HINT));
  }

  @Override
  public void mouseClicked(MouseEvent event) {
    if (event.getClickCount() == 1) {
      view()
          .rowAt(event.getX(), event.getY())
          .ifPresent(row -> new Thread(() -> openImage(row)).start());
    }
  }

  private void openImage(int row) {
    String id = scatter.ids().get(row);
    try {
      scatter
          .pictures()
          .read(row, LONGEST_IMAGE_PX)
          .ifPresentOrElse(
              picture -> image(id, picture).show(),
              () -> IJ.log("No image of " + id + " was found; name its folder in the dialog."));
    } catch (RuntimeException e) {
      IJ.log(id + ": " + Failures.sentence(e));
    }
  }

  private static ImagePlus image(String title, Picture picture) {
    ImagePlus image = new ImagePlus(title, new ColorProcessor(picture.pixels().asBufferedImage()));
    if (picture.umPerPx() > 0) {
      image.getCalibration().setUnit("micron");
      image.getCalibration().pixelWidth = picture.umPerPx();
      image.getCalibration().pixelHeight = picture.umPerPx();
    }
    return image;
  }
}
