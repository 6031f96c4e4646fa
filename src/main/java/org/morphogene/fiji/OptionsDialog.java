package org.morphogene.fiji;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.GUI;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;
import org.morphogene.command.Definition;
import org.morphogene.command.MorphoCommand;
import org.morphogene.command.Option;
import org.morphogene.command.UsageException;

/**
 * A command's dialog. Unlike SciJava's, it can leave a number unset, folds rare options away, and
 * stays open until what was typed is valid. Lives on the event thread.
 */
final class OptionsDialog {
  /** What each command was last run with, until Fiji quits. Macros never see it. */
  private static final Map<Definition, MorphoCommand> LAST = new HashMap<>();

  private static final int GAP = 10;
  private static final Color TROUBLE = new Color(0xD03020);

  private final Definition definition;
  private final JDialog window;
  private final List<OptionField> fields = new ArrayList<>();
  private final List<JComponent> folded = new ArrayList<>();
  private final JCheckBox more = new JCheckBox("More options");
  private final JTextArea help = paragraph(4);
  private @Nullable MorphoCommand accepted;

  /** The command as the user set it up, or nothing after Cancel. */
  static Optional<MorphoCommand> ask(Definition definition, @Nullable ImagePlus openImage) {
    return CompletableFuture.supplyAsync(
            () -> new OptionsDialog(definition, openImage).answer(), EventQueue::invokeLater)
        .join();
  }

  private OptionsDialog(Definition definition, @Nullable ImagePlus openImage) {
    this.definition = definition;
    window = new JDialog(IJ.getInstance(), definition.title(), true);
    JTextArea purpose = paragraph(2);
    purpose.setText(definition.description());
    JScrollPane form = new JScrollPane(form());
    form.setBorder(BorderFactory.createEmptyBorder());
    form.getVerticalScrollBar().setUnitIncrement(GAP);
    JPanel foot = new JPanel(new BorderLayout(0, GAP));
    foot.add(help, BorderLayout.CENTER);
    foot.add(buttons(), BorderLayout.SOUTH);
    JPanel content = new JPanel(new BorderLayout(0, GAP));
    content.setBorder(BorderFactory.createEmptyBorder(GAP, GAP, GAP, GAP));
    content.add(purpose, BorderLayout.NORTH);
    content.add(form, BorderLayout.CENTER);
    content.add(foot, BorderLayout.SOUTH);
    window.setContentPane(content);
    fill(LAST.getOrDefault(definition, definition.create()));
    OptionField first = fields.get(0);
    if (openImage != null && first.option().isInput() && !first.option().isRequired()) {
      // The image in front is meant, not the file of the last run.
      first.show(List.of());
      first.hint("the open image, " + openImage.getTitle());
    }
  }

  private Optional<MorphoCommand> answer() {
    GUI.centerOnImageJScreen(window);
    window.setVisible(true);
    window.dispose();
    return Optional.ofNullable(accepted);
  }

  private JPanel form() {
    JPanel rows = new JPanel(new GridBagLayout());
    for (Option option : definition.options()) {
      OptionField field = OptionField.of(option);
      JLabel label = new JLabel(option.label());
      label.setLabelFor(field.editor());
      if (option.hasStyle(MorphoCommand.ADVANCED)) {
        if (folded.isEmpty()) {
          addRow(rows, new JLabel(), more);
        }
        folded.addAll(List.of(label, field.row()));
      }
      addRow(rows, label, field.row());
      explain(field, label);
      fields.add(field);
    }
    more.addActionListener(event -> layOut());
    JPanel form = new JPanel(new BorderLayout());
    form.add(rows, BorderLayout.NORTH);
    return form;
  }

  private static void addRow(JPanel rows, JLabel label, JComponent editor) {
    GridBagConstraints place = new GridBagConstraints();
    place.gridx = 0;
    place.anchor = GridBagConstraints.EAST;
    place.insets = new Insets(2, 2, 2, GAP);
    rows.add(label, place);
    place.gridx = 1;
    place.weightx = 1;
    place.fill = GridBagConstraints.HORIZONTAL;
    place.insets = new Insets(2, 0, 2, 2);
    rows.add(editor, place);
  }

  private void explain(OptionField field, JLabel label) {
    Option option = field.option();
    String text = option.help();
    label.setToolTipText("<html><p width=400>" + StringEscapeUtils.escapeHtml4(text));
    field.editor().setToolTipText(label.getToolTipText());
    field.hint(option.isRequired() ? "" : "optional");
    field
        .editor()
        .addFocusListener(
            new FocusAdapter() {
              @Override
              public void focusGained(FocusEvent event) {
                help.setForeground(UIManager.getColor("Label.foreground"));
                help.setText(option.label() + ": " + text);
              }
            });
  }

  private JPanel buttons() {
    JButton defaults = new JButton("Defaults");
    defaults.addActionListener(event -> fill(definition.create()));
    JButton cancel = new JButton("Cancel");
    cancel.addActionListener(event -> window.setVisible(false));
    JButton ok = new JButton("OK");
    ok.addActionListener(event -> accept());
    window.getRootPane().setDefaultButton(ok);
    window
        .getRootPane()
        .registerKeyboardAction(
            event -> cancel.doClick(),
            KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT));
    List.of(defaults, cancel, ok).forEach(buttons::add);
    return buttons;
  }

  /** Unfolds if need be, so that no changed value is out of sight. */
  private void fill(MorphoCommand values) {
    MorphoCommand defaults = definition.create();
    for (OptionField field : fields) {
      List<String> texts = field.option().texts(values);
      field.show(texts);
      if (folded.contains(field.row()) && !texts.equals(field.option().texts(defaults))) {
        more.setSelected(true);
      }
    }
    layOut();
  }

  private void layOut() {
    folded.forEach(component -> component.setVisible(more.isSelected()));
    window.pack();
    Rectangle screen = GUI.getMaxWindowBounds(window);
    Dimension size = window.getSize();
    window.setSize(size.width + 2 * GAP, Math.min(size.height, screen.height));
    int lowest = screen.y + screen.height - window.getHeight();
    window.setLocation(window.getX(), Math.min(window.getY(), lowest));
  }

  private void accept() {
    MorphoCommand command = definition.create();
    for (OptionField field : fields) {
      try {
        field.option().set(command, field.texts(), field.option().label());
        field.option().check(command, field.option().label());
      } catch (UsageException e) {
        help.setForeground(TROUBLE);
        help.setText(e.getMessage());
        return;
      }
    }
    LAST.put(definition, command);
    accepted = command;
    window.setVisible(false);
  }

  private static JTextArea paragraph(int rows) {
    JTextArea area = new JTextArea(rows, 0);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setFont(UIManager.getFont("Label.font"));
    return area;
  }
}
