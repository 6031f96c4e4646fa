package org.morphogene.histology.nuclei.model;

/** The two ways to find nuclei. */
public enum NucleusMethod {
  NETWORK,
  PAPER
}
