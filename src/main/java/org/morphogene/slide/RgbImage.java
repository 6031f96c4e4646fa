package org.morphogene.slide;

/** A rectangle of pixels, row by row, each packed as {@code 0xRRGGBB}. */
public record RgbImage(int width, int height, int[] pixels) {}
