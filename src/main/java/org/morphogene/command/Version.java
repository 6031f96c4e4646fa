package org.morphogene.command;

import java.util.Objects;

/** The release of MorphoGene that is running. */
public final class Version {
  private Version() {}

  /** From the jar's manifest; classes outside a jar have none. */
  public static String current() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
