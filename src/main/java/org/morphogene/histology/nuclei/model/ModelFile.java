package org.morphogene.histology.nuclei.model;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.morphogene.histology.nuclei.NucleusModel;
import org.morphogene.histology.nuclei.network.NetworkModel;
import org.morphogene.histology.nuclei.paper.PaperModel;
import org.morphogene.learn.network.StoredNetwork;
import org.morphogene.table.Json;

/** A nucleus model, loaded, with the name and checksum that identify it. */
public record ModelFile(NucleusModel model, NucleusMethod method, String name, String sha256) {
  private static final String KIND = "nuclei";
  private static final int FORMAT_VERSION = 1;

  private record Networks(
      StoredNetwork centres,
      StoredNetwork neighbourhood,
      double leastPresence,
      double leastLymphocyte,
      boolean findsEpithelium) {}

  private record Stored(@Nullable Networks network, @Nullable PaperModel paper) {
    Stored {
      // Building the model checks it, and a failure here is reported as damage to the file.
      build(network, paper);
    }

    static NucleusModel build(@Nullable Networks network, @Nullable PaperModel paper) {
      return network == null
          ? Objects.requireNonNull(paper)
          : new NetworkModel(
              network.centres().network(),
              network.neighbourhood().network(),
              network.leastPresence(),
              network.leastLymphocyte(),
              network.findsEpithelium());
    }

    ModelFile loaded(String name, String sha256) {
      NucleusMethod method = network == null ? NucleusMethod.PAPER : NucleusMethod.NETWORK;
      return new ModelFile(build(network, paper), method, name, sha256);
    }
  }

  public static ModelFile read(Path file) {
    return Json.readModel(file, KIND, FORMAT_VERSION, Stored.class)
        .loaded(file.toString(), Json.checksum(file));
  }

  /** The model that ships for a method. */
  public static ModelFile shipped(NucleusMethod method) {
    String name = method.name().toLowerCase(Locale.ROOT);
    Json.Shipped<Stored> shipped =
        Json.readShipped(name + ".json", KIND, FORMAT_VERSION, Stored.class);
    return shipped.model().loaded("built-in " + name, shipped.sha256());
  }

  public static void write(Path file, NucleusModel model) {
    Stored stored =
        model instanceof NetworkModel network
            ? new Stored(
                new Networks(
                    StoredNetwork.of(network.centres()),
                    StoredNetwork.of(network.neighbourhood()),
                    network.leastPresence(),
                    network.leastLymphocyte(),
                    network.findsEpithelium()),
                null)
            : new Stored(null, (PaperModel) model);
    Json.writeModel(file, KIND, FORMAT_VERSION, stored);
  }
}
