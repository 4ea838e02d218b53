/* The controls that are typed into. An entry's text counts on Enter, or when the focus leaves. */
#include "fh-dialogs.h"
#include "fh-direction.h"
#include "fh-field-row-private.h"
#include "fh-plane.h"

#include <glib/gi18n.h>

void fh_show_entry(FhFieldRow *row)
{
    const FhFormField *field = row->field;
    const char *value = field->value ? field->value : "";
    gboolean may_be_none = field->kind == FH_FIELD_COLOR || field->kind == FH_FIELD_FILE ||
                           field->kind == FH_FIELD_REFERENCE;
    const char *placeholder = !field->value ? _("Mixed") : may_be_none ? C_("value", "None") : "";
    if (g_strcmp0(gtk_entry_get_placeholder_text(GTK_ENTRY(row->control)), placeholder) != 0)
        gtk_entry_set_placeholder_text(GTK_ENTRY(row->control), placeholder);
    if (!row->typed && !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(row->control)), value))
        gtk_editable_set_text(GTK_EDITABLE(row->control), value);
}

static void take_back_typing(FhFieldRow *row)
{
    row->typed = FALSE;
    fh_field_row_show(row, row->field);
}

void fh_field_row_finish_typing(FhFieldRow *row)
{
    if (!row->typed)
        return;
    row->typed = FALSE;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(row->control));
    if (g_strcmp0(text, row->field->value) == 0)
        return;
    g_autofree char *advice = NULL;
    g_autofree char *value = fh_field_parse(row->field, text, &advice);
    if (value)
        fh_field_row_edit(row, value, 0);
    else
        g_signal_emit_by_name(row, "refused", advice);
}

static void on_typed(FhFieldRow *row)
{
    row->typed |= !row->showing;
}

static void step_number(FhFieldRow *row, double steps)
{
    double number;
    if (!fh_number_parse(gtk_editable_get_text(GTK_EDITABLE(row->control)), &number))
        return;
    number = fh_number_tidied(number + steps * row->field->step);
    FhNumberText text = fh_number_text(CLAMP(number, row->field->least, row->field->most));
    gtk_editable_set_text(GTK_EDITABLE(row->control), text.text);
    row->typed = FALSE;
    row->merge_key = row->merge_key ? row->merge_key : fh_merge_key_new();
    fh_field_row_edit(row, text.text, row->merge_key);
}

/* Text widgets would keep these keys even with no history of their own. */
static gboolean on_history_key(FhFieldRow *row, guint key, GdkModifierType modifiers)
{
    key = gdk_keyval_to_lower(key);
    if (!(modifiers & GDK_CONTROL_MASK) || (key != GDK_KEY_z && key != GDK_KEY_y))
        return FALSE;
    gboolean redo = key == GDK_KEY_y || (modifiers & GDK_SHIFT_MASK);
    if (!row->typed)
        gtk_widget_activate_action(GTK_WIDGET(row), redo ? "map.redo" : "map.undo", NULL);
    else if (!redo)
        take_back_typing(row);
    return TRUE;
}

static gboolean on_key(FhFieldRow *row, guint key, guint code, GdkModifierType modifiers)
{
    gboolean is_number = row->field->kind == FH_FIELD_INT || row->field->kind == FH_FIELD_FLOAT;
    /* An empty entry has nothing to select, and would pass Ctrl+A on to the map. */
    if (key == GDK_KEY_a && (modifiers & GDK_CONTROL_MASK) && GTK_IS_ENTRY(row->control))
        return gtk_entry_get_text_length(GTK_ENTRY(row->control)) == 0;
    if (key == GDK_KEY_Escape) {
        take_back_typing(row);
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(row)), NULL);
        return TRUE;
    }
    if (!is_number || (key != GDK_KEY_Up && key != GDK_KEY_Down) || (modifiers & GDK_CONTROL_MASK))
        return on_history_key(row, key, modifiers);
    step_number(row, (key == GDK_KEY_Up ? 1 : -1) * (modifiers & GDK_SHIFT_MASK ? 10 : 1));
    return TRUE;
}

static void on_focus_left(FhFieldRow *row)
{
    row->merge_key = 0;
    fh_field_row_finish_typing(row);
}

static void listen_to_typing(FhFieldRow *row, GtkWidget *widget)
{
    gtk_event_controller_set_propagation_phase(
        fh_panel_control(widget, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key),
                         row),
        GTK_PHASE_CAPTURE);
    fh_panel_control(widget, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left),
                     row);
}

void fh_build_entry(FhFieldRow *row)
{
    GtkWidget *entry = fh_field_row_set_control(row, g_object_new(GTK_TYPE_ENTRY, "width-chars", 3,
                                                                  "max-width-chars", 3,
                                                                  "enable-undo", FALSE, NULL));
    FhFormFieldKind kind = row->field->kind;
    if (kind == FH_FIELD_INT || kind == FH_FIELD_FLOAT || kind == FH_FIELD_COLOR)
        fh_keep_left_to_right(entry);
    fh_panel_listen(entry, "changed", G_CALLBACK(on_typed), row);
    fh_panel_listen(entry, "activate", G_CALLBACK(fh_field_row_finish_typing), row);
    listen_to_typing(row, entry);
}

static void on_suggestion(FhFieldRow *row, GtkListBoxRow *chosen)
{
    gtk_menu_button_popdown(GTK_MENU_BUTTON(row->companion));
    row->typed = FALSE;
    fh_field_row_edit(row, gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(chosen))), 0);
}

static void make_suggestions(GtkMenuButton *button, gpointer data)
{
    const GPtrArray *choices = FH_FIELD_ROW(data)->field->choices;
    GtkWidget *list = gtk_list_box_new();
    gtk_list_box_set_selection_mode(GTK_LIST_BOX(list), GTK_SELECTION_NONE);
    for (guint i = 0; i < choices->len; i++)
        gtk_list_box_append(
            GTK_LIST_BOX(list),
            g_object_new(GTK_TYPE_LABEL, "label", choices->pdata[i], "xalign", 0.0, NULL));
    fh_panel_listen(list, "row-activated", G_CALLBACK(on_suggestion), data);
    fh_set_scrolling_popover(button, list);
}

void fh_build_text(FhFieldRow *row)
{
    fh_build_entry(row);
    if (row->field->attribute)
        gtk_menu_button_set_create_popup_func(
            fh_field_row_set_companion(row, gtk_menu_button_new(), _("Suggestions")),
            make_suggestions, row, NULL);
}

void fh_show_text(FhFieldRow *row)
{
    fh_show_entry(row);
    if (row->companion)
        gtk_widget_set_visible(row->companion, row->field->choices->len > 0);
}

static void on_color(FhColor color, gpointer row)
{
    fh_field_row_edit(row, fh_color_text(color).text, 0);
}

void fh_build_color(FhFieldRow *row)
{
    fh_build_entry(row);
    fh_field_row_set_companion(
        row, fh_color_button_new(row->field->label, !row->field->opaque, on_color, row),
        _("Choose a Colour"));
}

void fh_show_color(FhFieldRow *row)
{
    FhColor color;
    gboolean is_set = row->field->value && fh_color_parse(row->field->value, &color);
    fh_show_entry(row);
    fh_color_button_set(row->companion, is_set ? color : FH_WHITE);
    fh_set_css_class(row->companion, "fh-unset", !is_set);
}

static void on_file_chosen(GtkWidget *widget, const char *path, gpointer unused)
{
    FhFieldRow *row = FH_FIELD_ROW(widget);
    if (!path || !gtk_widget_get_parent(widget))
        return;
    g_autofree char *relative = fh_path_relative(row->field->folder, path);
    fh_field_row_edit(row, relative, 0);
}

static void choose_file(FhFieldRow *row)
{
    const FhFileKind images[] = {{_("Images"), NULL}, {0}};
    FhFileRequest request = {.title = row->field->label,
                             .folder = row->field->folder,
                             .kinds = row->field->only_images ? images : NULL};
    fh_choose_file_to_open(GTK_WIDGET(row), &request, on_file_chosen, NULL);
}

static void build_with_button(FhFieldRow *row, const char *icon, const char *purpose,
                              FhControlFunction *clicked)
{
    fh_build_entry(row);
    fh_panel_listen(fh_field_row_set_companion(row, gtk_button_new_from_icon_name(icon), purpose),
                    "clicked", G_CALLBACK(clicked), row);
}

void fh_build_file(FhFieldRow *row)
{
    build_with_button(row, "document-open-symbolic", _("Choose a File"), choose_file);
}

void fh_build_reference(FhFieldRow *row)
{
    build_with_button(row, "find-location-symbolic", _("Pick on the Map"), fh_field_row_press);
}

static char *lines_of(FhFieldRow *row)
{
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(row->control)), "text", &text, NULL);
    return text;
}

/* Enter makes a new line here, so each change counts at once, and all of them are one step. */
static void on_lines_changed(FhFieldRow *row)
{
    if (row->showing)
        return;
    g_autofree char *text = lines_of(row);
    row->merge_key = row->merge_key ? row->merge_key : fh_merge_key_new();
    fh_field_row_edit(row, text, row->merge_key);
}

void fh_build_lines(FhFieldRow *row)
{
    row->control = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                                FALSE, NULL);
    fh_set_accessible_name(row->control, row->field->label);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", row->control,
                                              "min-content-height", 72, NULL));
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(row->control));
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    fh_panel_listen(buffer, "changed", G_CALLBACK(on_lines_changed), row);
    listen_to_typing(row, row->control);
}

void fh_show_lines(FhFieldRow *row)
{
    g_autofree char *shown = lines_of(row);
    const char *value = row->field->value ? row->field->value : "";
    if (!g_str_equal(shown, value))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(row->control)), value, -1);
    gtk_label_set_text(GTK_LABEL(row->note), _("Mixed"));
    gtk_widget_set_visible(row->note, !row->field->value);
}
