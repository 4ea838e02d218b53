#include "fh-field-row-private.h"

#include <glib/gi18n.h>

enum {
    NAME_WIDTH = 104,
    LONGEST_NAME = 60, /* characters */
    INDENT = 10,
    DEEPEST_INDENT = 4
};

G_DEFINE_FINAL_TYPE(FhFieldRow, fh_field_row, GTK_TYPE_BOX)

static const struct {
    FhControlFunction *build, *show;
} controls[] = {
    [FH_FIELD_HEADING] = {NULL, NULL},
    [FH_FIELD_GROUP] = {NULL, NULL},
    [FH_FIELD_FACT] = {fh_build_fact, fh_show_fact},
    [FH_FIELD_BUTTON] = {fh_build_button, fh_show_fact},
    [FH_FIELD_TEXT] = {fh_build_text, fh_show_text},
    [FH_FIELD_LINES] = {fh_build_lines, fh_show_lines},
    [FH_FIELD_INT] = {fh_build_entry, fh_show_entry},
    [FH_FIELD_FLOAT] = {fh_build_entry, fh_show_entry},
    [FH_FIELD_COLOR] = {fh_build_color, fh_show_color},
    [FH_FIELD_FILE] = {fh_build_file, fh_show_entry},
    [FH_FIELD_REFERENCE] = {fh_build_reference, fh_show_entry},
    [FH_FIELD_BOOL] = {fh_build_check, fh_show_check},
    [FH_FIELD_FRACTION] = {fh_build_slider, fh_show_slider},
    [FH_FIELD_CHOICE] = {fh_build_choice, fh_show_choice},
    [FH_FIELD_FLAGS] = {fh_build_flags, fh_show_flags},
};

static const struct {
    FhFieldCommand command;
    const char *title;
} menu_items[] = {
    {FH_CAN_VISIT, N_("Go to the Object")},
    {FH_CAN_ADD_LINES, N_("Edit in Several Lines")},
    {FH_CAN_REDEFINE, N_("Rename or Change Type…")},
    {FH_CAN_RAISE, N_("Move Up")},
    {FH_CAN_LOWER, N_("Move Down")},
    {FH_CAN_RESET, N_("Reset")},
    {FH_CAN_REMOVE, N_("Remove")},
};

FhFormField *fh_field_row_field(FhFieldRow *self)
{
    return self->field;
}

void fh_field_row_edit(FhFieldRow *self, const char *value, guint key)
{
    if (!self->showing)
        g_signal_emit_by_name(self, "edited", value, key);
}

void fh_field_row_press(FhFieldRow *self)
{
    g_signal_emit_by_name(self, "command", FH_CAN_PRESS);
}

GtkWidget *fh_field_row_entry(FhFieldRow *self)
{
    return GTK_IS_ENTRY(self->control) ? self->control : NULL;
}

char *fh_field_row_typed_value(FhFieldRow *self)
{
    if (!self->typed)
        return NULL;
    g_autofree char *advice = NULL;
    return fh_field_parse(self->field, gtk_editable_get_text(GTK_EDITABLE(self->control)), &advice);
}

void fh_field_row_focus(FhFieldRow *self)
{
    if (self->control)
        gtk_widget_grab_focus(self->control);
    /* A new text object has a word in it, to be typed over. */
    if (GTK_IS_TEXT_VIEW(self->control) && self->field->attribute)
        g_signal_emit_by_name(self->control, "select-all", TRUE);
}

gpointer fh_field_row_set_control(FhFieldRow *self, GtkWidget *control)
{
    self->control = control;
    fh_set_accessible_name(control, self->field->label);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_box_prepend(self->cell, control);
    return control;
}

static void name_button(FhFieldRow *self, GtkWidget *button, const char *purpose)
{
    /* Translators: the name of a button, such as "Tint: Choose a Colour". */
    g_autofree char *name = g_strdup_printf(_("%s: %s"), self->field->label, purpose);
    fh_set_accessible_name(button, name);
    if (!GTK_IS_BUTTON(button))
        fh_set_accessible_name(gtk_widget_get_first_child(button), name);
    fh_set_tooltip(button, purpose);
}

gpointer fh_field_row_set_companion(FhFieldRow *self, GtkWidget *button, const char *purpose)
{
    self->companion = button;
    name_button(self, button, purpose);
    gtk_widget_add_css_class(button, "flat");
    gtk_box_append(self->cell, button);
    return button;
}

static void make_menu(GtkMenuButton *button, gpointer data)
{
    const FhFormField *field = FH_FIELD_ROW(data)->field;
    g_autoptr(GMenu) menu = g_menu_new();
    for (gsize i = 0; i < G_N_ELEMENTS(menu_items); i++) {
        FhFieldCommand command = menu_items[i].command;
        g_autofree char *action = g_strdup_printf("field.run(%d)", command);
        gboolean only_type = field->is_item && command == FH_CAN_REDEFINE;
        if (field->commands & command)
            g_menu_append(menu, only_type ? _("Change Type…") : _(menu_items[i].title), action);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void run_command(GtkWidget *row, const char *action, GVariant *command)
{
    fh_field_row_finish_typing(FH_FIELD_ROW(row));
    g_signal_emit_by_name(row, "command", g_variant_get_int32(command));
}

static void show_text(GtkWidget *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text ? text : ""))
        gtk_label_set_text(GTK_LABEL(label), text);
}

void fh_field_row_show(FhFieldRow *self, FhFormField *field)
{
    g_autoptr(FhFormField) before = self->field;
    self->field = fh_field_ref(field);
    g_autofree char *tooltip = g_strjoin("\n", field->label, field->tooltip, NULL);
    fh_set_tooltip(self->label, tooltip);
    fh_set_tooltip(self->cell, field->tooltip);
    show_text(self->note, field->note);
    gtk_widget_set_visible(self->note, field->note && *field->note);
    fh_set_css_class(self, "fh-inherited", field->inherited);
    gtk_widget_set_visible(self->add_button, field->commands & FH_CAN_ADD);
    /* A property's menu keeps its room, so that the control does not move when it is first set. */
    gboolean has_menu = field->commands & ~FH_CAN_ADD;
    gtk_widget_set_visible(GTK_WIDGET(self->menu_button), has_menu || field->type);
    gtk_widget_set_sensitive(GTK_WIDGET(self->menu_button), has_menu);
    self->showing = TRUE;
    if (controls[field->kind].show)
        controls[field->kind].show(self);
    self->showing = FALSE;
}

FhFieldRow *fh_field_row_new(FhFormField *field)
{
    FhFieldRow *self = g_object_new(FH_TYPE_FIELD_ROW, NULL);
    self->field = fh_field_ref(field);
    g_autofree char *name =
        g_utf8_substring(field->label, 0, MIN(g_utf8_strlen(field->label, -1), LONGEST_NAME));
    show_text(self->label, name);
    int indent = INDENT * MIN(field->depth, DEEPEST_INDENT);
    gtk_widget_set_margin_start(self->label, indent);
    gtk_widget_set_size_request(self->label, NAME_WIDTH - indent, -1);
    if (field->kind == FH_FIELD_HEADING) {
        gtk_widget_add_css_class(GTK_WIDGET(self), "fh-section");
        g_object_set(self->label, "max-width-chars", -1, NULL);
    }
    name_button(self, GTK_WIDGET(self->menu_button), _("More"));
    name_button(self, self->add_button,
                g_strcmp0(field->type, "list") == 0 ? _("Add an Item") : _("Add a Property"));
    gtk_menu_button_set_create_popup_func(self->menu_button, make_menu, self, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->add_button), "i", FH_CAN_ADD);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->add_button), "field.run");
    if (controls[field->kind].build)
        controls[field->kind].build(self);
    fh_field_row_show(self, field);
    return self;
}

static void finalize(GObject *object)
{
    fh_field_unref(FH_FIELD_ROW(object)->field);
    G_OBJECT_CLASS(fh_field_row_parent_class)->finalize(object);
}

static void fh_field_row_class_init(FhFieldRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-field-row.ui");
    gtk_widget_class_bind_template_child(widget, FhFieldRow, label);
    gtk_widget_class_bind_template_child(widget, FhFieldRow, note);
    gtk_widget_class_bind_template_child(widget, FhFieldRow, cell);
    gtk_widget_class_bind_template_child(widget, FhFieldRow, add_button);
    gtk_widget_class_bind_template_child(widget, FhFieldRow, menu_button);
    gtk_widget_class_install_action(widget, "field.run", "i", run_command);
    g_signal_new("edited", FH_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_STRING, G_TYPE_UINT);
    g_signal_new("refused", FH_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    g_signal_new("command", FH_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_UINT);
}

static void fh_field_row_init(FhFieldRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
