/* Turns what is done in the inspector's rows into steps of the history. */
#include "fh-attributes.h"
#include "fh-inspector-private.h"
#include "fh-object-edits.h"
#include "fh-plane.h"
#include "fh-property-form.h"

#include <glib/gi18n.h>

static void refuse(FhInspector *self, const FhFormField *field, const char *advice)
{
    fh_editor_message(self->editor, _("“%s” was not changed: %s"), field->label, advice);
    fh_inspector_invalidate(self);
}

/* NULL, or why it was refused. */
static const char *store(FhSubject *subject, const FhFormField *field, const char *value)
{
    if (field->attribute)
        return fh_attribute_write(subject, field->attribute, value);
    fh_property_write(subject, field, value);
    return NULL;
}

static void draft_typing(gpointer row, FhDraft *draft)
{
    const FhInspector *self = FH_INSPECTOR(gtk_widget_get_ancestor(row, FH_TYPE_INSPECTOR));
    g_autofree char *value = fh_field_row_typed_value(row);
    if (!value)
        return;
    FhSubject *subject = fh_subject_in_draft(self->subject, draft);
    if (fh_subject_nodes(subject)->len > 0 && store(subject, fh_field_row_field(row), value))
        fh_history_rewind(fh_draft_history(draft));
    fh_subject_free(subject);
}

static void write_value(FhInspector *self, const FhFormField *field, const char *value, guint key)
{
    g_autofree char *label = g_strdup_printf(_("Change “%s”"), field->label);
    FhHistory *history = fh_panel_begin(self->editor, label);
    const char *refusal = store(self->subject, field, value);
    if (refusal) {
        fh_history_rewind(history);
        refuse(self, field, refusal);
    }
    fh_history_commit_merging(history, key);
    fh_inspector_invalidate(self);
}

static void on_edited(FhInspector *self, const char *value, guint key, FhFieldRow *row)
{
    if (self->subject)
        write_value(self, fh_field_row_field(row), value, key);
}

static void on_refused(FhInspector *self, const char *advice, FhFieldRow *row)
{
    if (self->subject)
        refuse(self, fh_field_row_field(row), advice);
}

static void on_picked(FhObject *object, gpointer data)
{
    FhInspector *self = data;
    g_autoptr(FhFormField) field = g_steal_pointer(&self->picking);
    if (object && field)
        write_value(self, field, fh_number_text(object->id).text, 0);
}

void fh_inspector_stop_picking(FhInspector *self)
{
    g_autoptr(FhFormField) field = g_steal_pointer(&self->picking);
    if (field)
        fh_toolbox_pick_object(fh_editor_toolbox(self->editor), NULL, NULL);
}

static void press(FhInspector *self, FhFormField *field)
{
    if (field->kind == FH_FIELD_REFERENCE) {
        fh_inspector_stop_picking(self);
        fh_toolbox_pick_object(fh_editor_toolbox(self->editor), on_picked, self);
        self->picking = fh_field_ref(field);
        fh_editor_message(self->editor, _("Click the object for “%s”"), field->label);
    } else if (field->attribute) {
        gtk_widget_activate_action(GTK_WIDGET(self), field->attribute->action, NULL);
    } else {
        self->property_limit += FH_PROPERTIES_A_PAGE;
    }
}

static void visit(FhInspector *self, const FhFormField *field)
{
    FhMap *map = fh_editor_map(self->editor);
    FhObject *target = fh_map_find_object(map, (int)g_ascii_strtoll(field->value, NULL, 10));
    if (!target)
        return;
    fh_toolbox_select_object(fh_editor_toolbox(self->editor), target);
    fh_editor_reveal(self->editor, fh_bounds_moved(fh_object_bounds(map, target),
                                                   fh_layer_look(fh_object_layer(target)).offset));
}

typedef gboolean (*Defining)(FhSubject *subject, const FhFormField *field,
                             const FhPropertyDefinition *definition);

static void define(FhInspector *self, const FhFormField *field,
                   const FhPropertyDefinition *definition, const char *label, Defining edit)
{
    if (definition->name && !*definition->name) {
        fh_editor_message(self->editor, _("A property needs a name"));
        return;
    }
    FhHistory *history = fh_panel_begin(self->editor, label);
    if (!edit(self->subject, field, definition) && definition->name) {
        fh_history_rewind(history);
        fh_editor_message(self->editor, _("There is already a property called “%s”"),
                          definition->name);
    }
    fh_history_commit(history);
}

static void on_added(GtkWidget *widget, FhFormField *parent, const FhPropertyDefinition *definition)
{
    FhInspector *self = FH_INSPECTOR(widget);
    define(self, parent, definition, _("Add a property"), fh_property_append);
    g_autofree char *key = definition->name ? fh_property_key(parent, definition->name) : NULL;
    fh_inspector_focus_later(self, key);
}

static void on_redefined(GtkWidget *widget, FhFormField *field,
                         const FhPropertyDefinition *definition)
{
    define(FH_INSPECTOR(widget), field, definition, _("Change a property"), fh_property_redefine);
}

static void rearrange(FhInspector *self, const FhFormField *field, FhFieldCommand command)
{
    gboolean moves = command == FH_CAN_RAISE || command == FH_CAN_LOWER;
    g_autofree char *label = g_strdup_printf(moves                      ? _("Move “%s”")
                                             : command == FH_CAN_REMOVE ? _("Remove “%s”")
                                                                        : _("Reset “%s”"),
                                             field->label);
    FhHistory *history = fh_panel_begin(self->editor, label);
    if (field->attribute)
        fh_attribute_reset(self->subject, field->attribute);
    else if (moves)
        fh_property_move_item(self->subject, field, command == FH_CAN_RAISE);
    else
        fh_property_remove(self->subject, field);
    fh_history_commit(history);
}

static void on_command(FhInspector *self, FhFieldCommand command, FhFieldRow *row)
{
    FhFormField *field = fh_field_row_field(row);
    gboolean adding = command == FH_CAN_ADD;
    if (adding || command == FH_CAN_REDEFINE) {
        fh_ask_for_property(GTK_WIDGET(self), fh_subject_project(self->subject), field, adding,
                            adding ? on_added : on_redefined);
    } else if (command == FH_CAN_ADD_LINES) {
        g_hash_table_add(self->in_lines, g_strdup(field->key));
        fh_inspector_focus_later(self, field->key);
    } else if (command == FH_CAN_VISIT) {
        visit(self, field);
    } else if (command == FH_CAN_PRESS) {
        press(self, field);
    } else {
        rearrange(self, field, command);
    }
    fh_inspector_invalidate(self);
}

void fh_inspector_serve(FhInspector *self, FhFieldRow *row)
{
    fh_panel_listen(row, "edited", G_CALLBACK(on_edited), self);
    fh_panel_listen(row, "refused", G_CALLBACK(on_refused), self);
    fh_panel_listen(row, "command", G_CALLBACK(on_command), self);
    if (fh_field_row_entry(row))
        fh_draft_follow(self->editor, fh_field_row_entry(row), draft_typing, row);
}
