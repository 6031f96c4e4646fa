import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/**
 * Turns the zip for Fiji into a static update site. Maven runs this file from source, so it is no
 * part of the plugin.
 *
 * <p>Arguments: the zip, the list of released files, and the folder in which to write {@code site}
 * and the list with this build added.
 */
public final class UpdateSite {
  private static final String HEADER = "timestamp\tchecksum\tfile";
  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("yyyyMMddHHmmss", Locale.ROOT);

  /**
   * A comment, or else a line that the updater keeps. It takes no notice of the line feed of an
   * empty line, nor of that after nothing but hash signs, so the next line is then kept as well.
   */
  private static final Pattern PROPERTIES_LINE =
      Pattern.compile("(?d)#+(\n.*\n?)|#.*(\n?)|(\n?.*\n?)");

  /** One published state of a file. */
  private record Version(String timestamp, String checksum, String file) {
    static Version parse(String line) {
      if (!line.matches("\\d{14}\t[0-9a-f]{40}\t.+")) {
        throw new IllegalArgumentException("The list of released files has a bad line: " + line);
      }
      String[] cells = line.split("\t");
      return new Version(cells[0], cells[1], cells[2]);
    }

    String line() {
      return String.join("\t", timestamp, checksum, file);
    }

    /** The updater knows a jar by its name without the version number. */
    String identity() {
      return org.scijava.util.FileUtils.stripFilenameVersion(file);
    }
  }

  /** Oldest first. */
  private final SortedSet<Version> history = new TreeSet<>(Comparator.comparing(Version::line));

  private final SortedMap<String, byte[]> files;

  private UpdateSite(Path zip) throws IOException {
    files = entries(Files.newInputStream(zip));
    files.keySet().removeIf(name -> name.endsWith("/"));
  }

  public static void main(String[] args) throws IOException, XMLStreamException {
    Path out = Path.of(args[2]);
    Path built = out.resolve("released.tsv");
    UpdateSite site = new UpdateSite(Path.of(args[0]));
    site.remember(Path.of(args[1]));
    // Someone may have installed an earlier build from this folder.
    if (Files.exists(built)) {
      site.remember(built);
    }
    site.write(out.resolve("site"));
    List<String> lines = new ArrayList<>(List.of(HEADER));
    site.history.forEach(version -> lines.add(version.line()));
    Files.writeString(built, String.join("\n", lines) + "\n");
  }

  private void remember(Path list) throws IOException {
    Files.readAllLines(list).stream()
        .filter(line -> !line.isBlank() && !line.equals(HEADER))
        .map(Version::parse)
        .forEach(history::add);
  }

  private void write(Path site) throws IOException, XMLStreamException {
    FileUtils.deleteDirectory(site.toFile());
    String now = nextTimestamp();
    List<Version> current = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Version version =
          keptOr(new Version(now, checksum(file.getKey(), file.getValue()), file.getKey()));
      current.add(version);
      history.add(version);
      FileUtils.writeByteArrayToFile(
          site.resolve(version.file() + "-" + version.timestamp()).toFile(), file.getValue());
    }
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(site.resolve("db.xml.gz")))) {
      writeIndex(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8"), current);
    }
  }

  /** Later than any before it, whatever the clocks of earlier builds said. */
  private String nextTimestamp() {
    LocalDateTime now = LocalDateTime.now(ZoneOffset.UTC);
    if (history.isEmpty()) {
      return now.format(TIMESTAMP);
    }
    LocalDateTime next = LocalDateTime.parse(history.last().timestamp(), TIMESTAMP).plusSeconds(1);
    return (now.isAfter(next) ? now : next).format(TIMESTAMP);
  }

  /** A file that has not changed keeps its timestamp, and so its address. */
  private Version keptOr(Version fresh) {
    return history.stream()
        .filter(old -> old.identity().equals(fresh.identity()))
        .reduce((older, newer) -> newer)
        .filter(last -> last.checksum().equals(fresh.checksum()))
        .filter(last -> last.file().equals(fresh.file()))
        .orElse(fresh);
  }

  /** A record with only previous versions makes the updater remove that file. */
  private void writeIndex(XMLStreamWriter xml, List<Version> current) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeStartElement("pluginRecords");
    Map<String, List<Version>> records =
        history.stream()
            .collect(Collectors.groupingBy(Version::identity, TreeMap::new, Collectors.toList()));
    for (List<Version> versions : records.values()) {
      xml.writeCharacters("\n");
      xml.writeStartElement("plugin");
      Version last = versions.get(versions.size() - 1);
      xml.writeAttribute("filename", last.file());
      if (current.contains(last)) {
        versions.remove(last);
        writeCurrent(xml, last, current);
      }
      for (Version previous : versions) {
        start(xml, "previous-version", previous);
        xml.writeAttribute("filename", previous.file());
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndDocument();
    xml.close();
  }

  private void writeCurrent(XMLStreamWriter xml, Version version, List<Version> current)
      throws XMLStreamException {
    start(xml, "version", version);
    xml.writeAttribute("filesize", Integer.toString(files.get(version.file()).length));
    for (Version other : current) {
      if (needs(version.file(), other.file())) {
        xml.writeEmptyElement("dependency");
        xml.writeAttribute("filename", other.file());
        xml.writeAttribute("timestamp", other.timestamp());
      }
    }
    xml.writeEndElement();
  }

  private static boolean needs(String file, String other) {
    return file.startsWith("plugins/")
        ? other.startsWith("jars/") || other.startsWith("licenses/")
        : file.startsWith("scripts/") && other.startsWith("plugins/");
  }

  private static void start(XMLStreamWriter xml, String element, Version version)
      throws XMLStreamException {
    xml.writeStartElement(element);
    xml.writeAttribute("checksum", version.checksum());
    xml.writeAttribute("timestamp", version.timestamp());
  }

  /** The updater's checksum, which overlooks what changes in a jar with every build. */
  private static String checksum(String file, byte[] content) throws IOException {
    boolean jar = file.endsWith(".jar");
    Map<String, byte[]> parts =
        jar ? entries(new ByteArrayInputStream(content)) : Map.of(file, content);
    MessageDigest digest = DigestUtils.getSha1Digest();
    parts.forEach(
        (name, bytes) -> {
          digest.update(name.getBytes(US_ASCII));
          if (!name.equals("META-INF/MANIFEST.MF")) {
            digest.update(jar && name.endsWith(".properties") ? withoutComments(bytes) : bytes);
          }
        });
    return HexFormat.of().formatHex(digest.digest());
  }

  private static byte[] withoutComments(byte[] properties) {
    return PROPERTIES_LINE
        .matcher(new String(properties, ISO_8859_1))
        .replaceAll("$1$2$3")
        .getBytes(ISO_8859_1);
  }

  private static SortedMap<String, byte[]> entries(InputStream archive) throws IOException {
    SortedMap<String, byte[]> entries = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(archive)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    }
    return entries;
  }
}
