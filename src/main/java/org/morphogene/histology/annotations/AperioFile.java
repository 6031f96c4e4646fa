package org.morphogene.histology.annotations;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.morphogene.core.InputException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The annotation layers that Aperio ImageScope saves beside a slide. */
final class AperioFile {
  private AperioFile() {}

  /** Hands on each region's label and its outline in pixels. */
  static void read(Path file, BiConsumer<String, Shape> sink) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      // Without a document type there are no entities, so no other file can be pulled in.
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      Element root = parser.parse(in).getDocumentElement();
      if (!root.getTagName().equals("Annotations")) {
        throw new SAXException("another root");
      }
      within(root, "Annotation").forEach(layer -> readLayer(layer, sink));
    } catch (ParserConfigurationException | SAXException | NumberFormatException e) {
      throw new InputException(
          file + " is not complete XML from Aperio ImageScope; save it again, or use GeoJSON.", e);
    }
  }

  /** What the negative pen has drawn is cut out of the other regions of its layer. */
  private static void readLayer(Element layer, BiConsumer<String, Shape> sink) {
    Area excluded = new Area();
    List<Element> drawn = new ArrayList<>();
    for (Element region : within(layer, "Region")) {
      if (region.getAttribute("NegativeROA").equals("1")) {
        excluded.add(outline(region));
      } else if (!region.getAttribute("GeoShape").equals("Points")) {
        drawn.add(region);
      }
    }
    for (Element region : drawn) {
      Area outline = outline(region);
      outline.subtract(excluded);
      if (!outline.isEmpty()) {
        sink.accept(label(layer, region), outline);
      }
    }
  }

  private static String label(Element layer, Element region) {
    return Stream.concat(
            Stream.of(layer.getAttribute("Name"), region.getAttribute("Text")),
            within(region, "Attribute").stream().map(each -> each.getAttribute("Value")))
        .filter(text -> !text.isBlank())
        .findFirst()
        .orElse("layer " + layer.getAttribute("Id"));
  }

  /** An ellipse is given by two corners. Rulers and arrows enclose nothing. */
  private static Area outline(Element region) {
    List<Element> vertices = within(region, "Vertex");
    Path2D path = new Path2D.Double();
    for (Element vertex : vertices) {
      double x = Double.parseDouble(vertex.getAttribute("X").replace(',', '.'));
      double y = Double.parseDouble(vertex.getAttribute("Y").replace(',', '.'));
      if (path.getCurrentPoint() == null) {
        path.moveTo(x, y);
      } else {
        path.lineTo(x, y);
      }
    }
    Ellipse2D ellipse = new Ellipse2D.Double();
    ellipse.setFrame(path.getBounds2D());
    boolean round =
        region.getAttribute("GeoShape").equals("Ellipse")
            || (vertices.size() == 2 && region.getAttribute("Type").equals("2"));
    return new Area(round ? ellipse : path);
  }

  private static List<Element> within(Element parent, String tag) {
    NodeList nodes = parent.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }
}
