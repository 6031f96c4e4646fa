package org.morphogene.histology.annotations;

import java.awt.Shape;

/**
 * One outlined region.
 *
 * @param label its class name or mask value; empty if it has none
 * @param outline in µm from the slide's corner; a ring inside another is a hole
 */
public record Annotation(String label, Shape outline) {}
