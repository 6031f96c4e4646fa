package org.morphogene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.codec.digest.DigestUtils.sha1Hex;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** The generator in update-site/, which Maven does not compile with the rest. */
class UpdateSiteTest {
  private static final Path RELEASED = Path.of("update-site", "released.tsv");
  private static URLClassLoader loader;
  private static Method generator;

  @TempDir Path folder;
  private Document index;

  @BeforeAll
  static void compile(@TempDir Path classes) throws ReflectiveOperationException, IOException {
    String[] arguments = {
      "-proc:none", "-Xlint:all,-path", "-Werror", "-d", "" + classes, "update-site/UpdateSite.java"
    };
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
    loader =
        new URLClassLoader(
            new URL[] {classes.toUri().toURL()}, UpdateSiteTest.class.getClassLoader());
    generator = loader.loadClass("UpdateSite").getMethod("main", String[].class);
  }

  @AfterAll
  static void close() throws IOException {
    loader.close();
  }

  @Test
  void checksumsAreTheUpdatersAndFilesLieAtTheirTimestamps() throws Exception {
    byte[] jar =
        zip(
            Map.of(
                "b.properties", bytes("#date\n#more\nk=v\n\n#kept\n##\n#kept too\n#last"),
                "META-INF/MANIFEST.MF", bytes("Built: today"),
                "META-INF/", bytes(""),
                "a.class", bytes("#code")));
    build("one", RELEASED, Map.of("plugins/p-1.0.jar", jar, "scripts/a & b.ijm", bytes("#text")));

    assertEquals(
        sha1Hex(
            "META-INF/META-INF/MANIFEST.MFa.class#codeb.properties\n\nk=v\n\n#kept\n\n#kept too\n"),
        of("plugins/p-1.0.jar", "version/@checksum"));
    assertEquals(sha1Hex("scripts/a & b.ijm#text"), of("scripts/a & b.ijm", "version/@checksum"));
    assertEquals("" + jar.length, of("plugins/p-1.0.jar", "version/@filesize"));
    String address = "one/site/plugins/p-1.0.jar-" + of("plugins/p-1.0.jar", "version/@timestamp");
    assertArrayEquals(jar, Files.readAllBytes(folder.resolve(address)));
  }

  @Test
  void aReleaseNamesTheFilesOfEarlierOnes() throws Exception {
    build(
        "one",
        RELEASED,
        Map.of(
            "plugins/p-0.1.0.jar", jar("1"),
            "jars/kept-1.jar", jar("k"),
            "jars/dropped-1.jar", jar("d")));
    String checksum = of("plugins/p-0.1.0.jar", "version/@checksum");
    String timestamp = of("plugins/p-0.1.0.jar", "version/@timestamp");

    String plugin = "plugins/p-0.2.0.jar";
    build(
        "two",
        folder.resolve("one/released.tsv"),
        Map.of(plugin, jar("2"), "jars/kept-1.jar", jar("k")));

    assertEquals(checksum, of(plugin, "previous-version/@checksum"));
    assertEquals("plugins/p-0.1.0.jar", of(plugin, "previous-version/@filename"));
    assertTrue(of(plugin, "version/@timestamp").compareTo(timestamp) > 0);
    assertEquals("jars/kept-1.jar", of(plugin, "version/dependency/@filename"));
    assertEquals(timestamp, of("jars/kept-1.jar", "version/@timestamp"));
    assertEquals("", of("jars/dropped-1.jar", "version/@checksum"));
    assertEquals(timestamp, of("jars/dropped-1.jar", "previous-version/@timestamp"));
  }

  @Test
  void aRebuildNamesTheBuildThatItReplaces() throws Exception {
    String plugin = "plugins/p-0.1.0-SNAPSHOT.jar";
    build("one", RELEASED, Map.of(plugin, jar("1")));
    String checksum = of(plugin, "version/@checksum");
    build("one", RELEASED, Map.of(plugin, jar("2")));

    assertEquals(checksum, of(plugin, "previous-version/@checksum"));
    assertEquals(1, folder.resolve("one/site/plugins").toFile().list().length);
  }

  private void build(String name, Path released, Map<String, byte[]> files) throws Exception {
    Path zip = Files.write(folder.resolve(name + ".zip"), zip(files));
    Path out = folder.resolve(name);
    generator.invoke(null, (Object) new String[] {"" + zip, "" + released, "" + out});
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(out.resolve("site/db.xml.gz")))) {
      index = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(in);
    }
  }

  private String of(String file, String path) throws Exception {
    String query = "/pluginRecords/plugin[@filename='%s']/%s".formatted(file, path);
    return XPathFactory.newDefaultInstance().newXPath().evaluate(query, index);
  }

  private static byte[] jar(String content) throws IOException {
    return zip(Map.of("a.class", bytes(content)));
  }

  private static byte[] zip(Map<String, byte[]> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
