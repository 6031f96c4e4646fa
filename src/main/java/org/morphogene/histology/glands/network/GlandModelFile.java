package org.morphogene.histology.glands.network;

import java.nio.file.Path;
import org.morphogene.learn.network.StoredNetwork;
import org.morphogene.table.Json;

/** A gland network, loaded, with the name and checksum that identify it. */
public record GlandModelFile(GlandNetwork network, String name, String sha256) {
  private static final String KIND = "glands";
  private static final int FORMAT_VERSION = 1;
  private static final String SHIPPED = "built-in glands";

  private record Stored(StoredNetwork network) {
    Stored {
      // Building the network checks it, and a failure here is reported as damage to the file.
      build(network);
    }

    static GlandNetwork build(StoredNetwork network) {
      return new GlandNetwork(network.network());
    }
  }

  public static GlandModelFile read(Path file) {
    Stored stored = Json.readModel(file, KIND, FORMAT_VERSION, Stored.class);
    return new GlandModelFile(Stored.build(stored.network()), file.toString(), Json.checksum(file));
  }

  public static GlandModelFile shipped() {
    Json.Shipped<Stored> shipped =
        Json.readShipped("glands.json", KIND, FORMAT_VERSION, Stored.class);
    return new GlandModelFile(Stored.build(shipped.model().network()), SHIPPED, shipped.sha256());
  }

  public static void write(Path file, GlandNetwork network) {
    Json.writeModel(file, KIND, FORMAT_VERSION, new Stored(StoredNetwork.of(network.network())));
  }
}
