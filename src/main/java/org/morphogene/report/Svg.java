package org.morphogene.report;

import java.awt.Dimension;
import java.awt.image.RenderedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGSyntax;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Writes a figure as SVG whose text can still be edited. */
final class Svg {
  private static final int DECIMALS = 3;

  /** Batik's own PNG encoder is in a module that we do not ship. */
  private static final class EmbeddedPng extends ImageHandlerBase64Encoder {
    @Override
    public void handleHREF(RenderedImage image, Element element, SVGGeneratorContext context) {
      element.setAttributeNS(XLINK_NAMESPACE_URI, "xlink:href", Pictures.pngAddress(image));
      // Viewers would otherwise blur the cells of a heat map.
      element.setAttribute("style", "image-rendering:optimizeSpeed;image-rendering:pixelated");
    }
  }

  private Svg() {}

  static void write(Figure figure, Writer out) throws IOException {
    SVGGeneratorContext context = SVGGeneratorContext.createDefault(newDocument());
    context.setComment(null);
    context.setPrecision(DECIMALS);
    context.setImageHandler(new EmbeddedPng());
    SVGGraphics2D g = new SVGGraphics2D(context, false);
    g.setSVGCanvasSize(new Dimension(figure.width(), figure.height()));
    figure.paintOnWhite(g);
    Element root = g.getRoot();
    root.setAttribute("viewBox", "0 0 " + figure.width() + " " + figure.height());
    StringWriter xml = new StringWriter();
    g.stream(root, xml, false, false);
    // XML cannot hold control characters, which a user's label may have.
    out.write(xml.toString().replaceAll("[\\p{Cntrl}&&[^\\n\\t]]", ""));
  }

  private static Document newDocument() {
    try {
      return DocumentBuilderFactory.newDefaultInstance()
          .newDocumentBuilder()
          .getDOMImplementation()
          .createDocument(SVGSyntax.SVG_NAMESPACE_URI, "svg", null);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
