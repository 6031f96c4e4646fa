package org.morphogene.fiji;

import ij.io.OpenDialog;
import java.awt.BorderLayout;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.morphogene.command.MorphoCommand;
import org.morphogene.command.Option;

/**
 * An option's widget. It holds text, which is then read exactly as a macro's would be.
 *
 * @param editor what takes the focus
 * @param row the editor with its button, if it has one
 */
record OptionField(
    Option option,
    JComponent editor,
    JComponent row,
    Supplier<String> getter,
    Consumer<String> setter) {
  private static final String BETWEEN_PATHS = " | ";
  private static final int COLUMNS = 28;

  static OptionField of(Option option) {
    if (option.type() == Boolean.class) {
      JCheckBox box = new JCheckBox();
      return new OptionField(
          option,
          box,
          box,
          () -> Boolean.toString(box.isSelected()),
          text -> box.setSelected(Boolean.parseBoolean(text)));
    }
    if (!option.choices().isEmpty() && !option.isList()) {
      List<String> choices = new ArrayList<>(option.choices());
      if (!option.isRequired()) {
        choices.add(0, "");
      }
      JComboBox<String> box = new JComboBox<>(choices.toArray(String[]::new));
      return new OptionField(
          option, box, box, () -> String.valueOf(box.getSelectedItem()), box::setSelectedItem);
    }
    JTextField field = new JTextField(COLUMNS);
    JComponent row = option.type() == Path.class ? withBrowser(field, option) : field;
    return new OptionField(option, field, row, field::getText, field::setText);
  }

  List<String> texts() {
    String text = getter.get();
    return option.type() == Path.class && option.isList()
        ? Arrays.stream(text.split("\\|", -1)).map(String::strip).toList()
        : List.of(text.strip());
  }

  void show(List<String> texts) {
    setter.accept(String.join(BETWEEN_PATHS, texts));
  }

  /** Text for an empty field. Fiji's look and feel draws it in grey. */
  void hint(String text) {
    editor.putClientProperty("JTextField.placeholderText", text);
  }

  private static JPanel withBrowser(JTextField field, Option option) {
    JButton button = new JButton("Browse...");
    button.addActionListener(event -> browse(field, option));
    JPanel row = new JPanel(new BorderLayout(6, 0));
    row.add(field, BorderLayout.CENTER);
    row.add(button, BorderLayout.EAST);
    return row;
  }

  private static void browse(JTextField field, Option option) {
    JFileChooser chooser = new JFileChooser(OpenDialog.getDefaultDirectory());
    chooser.setDialogTitle(option.label());
    chooser.setMultiSelectionEnabled(option.isList());
    if (option.hasStyle(MorphoCommand.FOLDER)) {
      chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
    } else if (option.hasStyle(MorphoCommand.FILE_OR_FOLDER)) {
      chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
    }
    if (chooser.showDialog(field, "Choose") == JFileChooser.APPROVE_OPTION) {
      File[] files =
          option.isList() ? chooser.getSelectedFiles() : new File[] {chooser.getSelectedFile()};
      field.setText(String.join(BETWEEN_PATHS, Arrays.stream(files).map(File::getPath).toList()));
      OpenDialog.setDefaultDirectory(chooser.getCurrentDirectory().getPath());
    }
  }
}
