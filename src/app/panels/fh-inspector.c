#include "fh-attributes.h"
#include "fh-inspector-private.h"
#include "fh-layer-list.h"
#include "fh-properties.h"

#include <glib/gi18n.h>

enum {
    NEW_ROWS_A_FRAME = 24
};

G_DEFINE_FINAL_TYPE(FhInspector, fh_inspector, ADW_TYPE_BIN)

static FhFieldRow *next_row(FhInspector *self, FhFieldRow *row)
{
    return (FhFieldRow *)(row ? gtk_widget_get_next_sibling(GTK_WIDGET(row))
                              : gtk_widget_get_first_child(GTK_WIDGET(self->rows)));
}

static void finish_typing(FhInspector *self)
{
    for (FhFieldRow *row = NULL; (row = next_row(self, row));)
        fh_field_row_finish_typing(row);
}

static GPtrArray *describe(FhInspector *self)
{
    GPtrArray *fields = fh_fields_new();
    const GPtrArray *nodes = fh_subject_nodes(self->subject);
    const FhNode *first = nodes->len ? nodes->pdata[0] : NULL;
    if (first && first->tag == FH_TAG_TILESET && ((const FhTileset *)first)->missing) {
        fh_fields_add(fields, FH_FIELD_FACT, "missing", _("Not found"))->value =
            g_strdup(fh_node_string(first, "source", ""));
        return fields;
    }
    fh_attributes_describe(fields, self->subject, FALSE);
    if (!fh_properties_describe(fields, self->subject, self->property_limit))
        fh_fields_add(fields, FH_FIELD_BUTTON, "more", _("And more"))->value = g_strdup(_("Show"));
    fh_attributes_describe(fields, self->subject, TRUE);

    /* Text stays in several lines even when the user takes its last line break out. */
    for (guint i = 0; i < fields->len; i++) {
        FhFormField *field = fields->pdata[i];
        if (field->kind == FH_FIELD_LINES)
            g_hash_table_add(self->in_lines, g_strdup(field->key));
        if ((field->commands & FH_CAN_ADD_LINES) &&
            g_hash_table_contains(self->in_lines, field->key)) {
            field->kind = FH_FIELD_LINES;
            field->commands &= ~FH_CAN_ADD_LINES;
        }
    }
    return fields;
}

static gboolean suits(FhFieldRow *row, const FhFormField *field)
{
    const FhFormField *shown = fh_field_row_field(row);
    return shown->kind == field->kind && g_strcmp0(shown->type, field->type) == 0 &&
           g_str_equal(shown->label, field->label);
}

static gboolean add_more_rows(GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
    fh_inspector_invalidate(FH_INSPECTOR(self));
    return G_SOURCE_REMOVE;
}

/* A row that can show its new field stays where it is, with the focus and any open popover. Rows
 * are slow to make, so those of a long list come over several frames. */
static void show_fields(FhInspector *self, const GPtrArray *fields)
{
    int allowed = self->key_to_focus ? G_MAXINT : NEW_ROWS_A_FRAME;
    g_autoptr(GHashTable) old_rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (FhFieldRow *row = NULL; (row = next_row(self, row));)
        g_hash_table_insert(old_rows, g_strdup(fh_field_row_field(row)->key), row);
    GtkWidget *before = NULL;
    for (guint i = 0; i < fields->len; i++) {
        FhFormField *field = fields->pdata[i];
        FhFieldRow *row = g_hash_table_lookup(old_rows, field->key);
        if (row && suits(row, field)) {
            g_hash_table_remove(old_rows, field->key);
            fh_field_row_show(row, field);
            if (gtk_widget_get_prev_sibling(GTK_WIDGET(row)) != before)
                gtk_box_reorder_child_after(self->rows, GTK_WIDGET(row), before);
        } else if (--allowed < 0) {
            continue;
        } else {
            row = fh_field_row_new(field);
            fh_inspector_serve(self, row);
            gtk_box_insert_child_after(self->rows, GTK_WIDGET(row), before);
        }
        before = GTK_WIDGET(row);
    }
    for (GtkWidget *last; (last = gtk_widget_get_last_child(GTK_WIDGET(self->rows))) != before;)
        gtk_box_remove(self->rows, last);
    if (allowed < 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), add_more_rows, NULL, NULL);
}

/* A new row has no place to scroll to until the next frame. */
static gboolean scroll_to_row(GtkWidget *row, GdkFrameClock *clock, gpointer unused)
{
    GtkWidget *rows = gtk_widget_get_parent(row);
    graphene_rect_t box;
    if (gtk_widget_get_height(row) == 0 || !gtk_widget_compute_bounds(row, rows, &box))
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(
        gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(rows))), box.origin.y,
        box.origin.y + 1.5 * box.size.height);
    return G_SOURCE_REMOVE;
}

static void focus_wanted_row(FhInspector *self)
{
    g_autofree char *key = g_steal_pointer(&self->key_to_focus);
    for (FhFieldRow *row = NULL; (row = next_row(self, row));) {
        const FhFormField *field = fh_field_row_field(row);
        if (g_strcmp0(key, field->key) == 0 ||
            (field->attribute && g_strcmp0(key, field->attribute->name) == 0)) {
            fh_field_row_focus(row);
            gtk_widget_add_tick_callback(GTK_WIDGET(row), scroll_to_row, NULL, NULL);
        }
    }
}

/* During a drag it follows one object, and leaves a crowd, or a growing selection, for the end. */
static gboolean must_wait(FhInspector *self)
{
    const FhToolbox *toolbox = fh_editor_toolbox(self->editor);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return TRUE;
    return fh_toolbox_in_gesture(toolbox) &&
           (fh_toolbox_objects(toolbox)->len > 1 || !fh_subject_is_current(self->subject));
}

static void update(FhInspector *self)
{
    if (!fh_subject_is_current(self->subject)) {
        finish_typing(self);
        fh_inspector_stop_picking(self);
        g_hash_table_remove_all(self->in_lines);
        self->property_limit = FH_PROPERTIES_A_PAGE;
    }
    fh_subject_follow(self->subject);
    self->stale = FALSE;
    self->updating = TRUE;
    const char *icon = NULL;
    g_autofree char *title = fh_subject_title(self->subject, &icon);
    gtk_label_set_text(self->title, title);
    gtk_image_set_from_icon_name(self->icon, icon);
    gtk_toggle_button_set_active(self->map_button, fh_editor_inspected(self->editor) ==
                                                       fh_editor_map(self->editor)->root);
    g_autoptr(GPtrArray) fields = describe(self);
    show_fields(self, fields);
    self->updating = FALSE;
    focus_wanted_row(self);
}

static gboolean update_now(gpointer data)
{
    FhInspector *self = data;
    self->update_source = 0;
    if (self->stale && !must_wait(self))
        update(self);
    return G_SOURCE_REMOVE;
}

static void catch_up(FhInspector *self)
{
    if (self->editor && self->stale && !self->update_source && !must_wait(self))
        self->update_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_now, self, NULL);
}

void fh_inspector_invalidate(FhInspector *self)
{
    self->stale = TRUE;
    catch_up(self);
}

void fh_inspector_focus_later(FhInspector *self, const char *key)
{
    g_free(self->key_to_focus);
    self->key_to_focus = g_strdup(key);
    fh_inspector_invalidate(self);
}

static void on_settled(FhInspector *self, guint kinds)
{
    if (kinds != 1 << FH_CHANGE_CELLS)
        fh_inspector_invalidate(self);
}

/* The layer list has the same key, for its own row. */
static void rename_object(FhInspector *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (focus && gtk_widget_get_ancestor(focus, FH_TYPE_LAYER_LIST)) {
        gtk_widget_activate_action(focus, "map.rename-layer", NULL);
        return;
    }
    fh_editor_inspect(self->editor, fh_toolbox_objects(fh_editor_toolbox(self->editor))->pdata[0]);
    fh_inspector_focus_later(self, "name");
}

static void offer_renaming(FhInspector *self)
{
    GAction *action = g_action_map_lookup_action(fh_editor_actions(self->editor), "rename-object");
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action),
                                fh_toolbox_objects(fh_editor_toolbox(self->editor))->len == 1);
}

static void on_toolbox(FhInspector *self, guint what)
{
    if (what & FH_TOOLBOX_SELECTION)
        offer_renaming(self);
    if (what & FH_TOOLBOX_EDIT_TEXT)
        fh_inspector_focus_later(self, FH_TEXT);
    self->stale |= (what & (FH_TOOLBOX_LAYER | FH_TOOLBOX_SELECTION)) != 0;
    catch_up(self);
}

static void on_map_toggled(FhInspector *self)
{
    gboolean on = gtk_toggle_button_get_active(self->map_button);
    if (!self->updating)
        fh_editor_inspect(self->editor, on ? fh_editor_map(self->editor)->root : NULL);
}

GtkWidget *fh_inspector_new(FhEditor *editor)
{
    FhInspector *self = g_object_new(FH_TYPE_INSPECTOR, NULL);
    self->editor = g_object_ref(editor);
    self->subject = fh_subject_new(editor);
    fh_panel_add_action(editor, "rename-object", G_CALLBACK(rename_object), self);
    offer_renaming(self);
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    fh_panel_listen(editor, "toolbox", G_CALLBACK(on_toolbox), self);
    fh_panel_listen(editor, "inspect", G_CALLBACK(fh_inspector_invalidate), self);
    fh_panel_listen(editor, "finish-typing", G_CALLBACK(finish_typing), self);
    g_signal_connect_after(self, "map", G_CALLBACK(catch_up), NULL);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    FhInspector *self = FH_INSPECTOR(object);
    fh_inspector_stop_picking(self);
    g_clear_handle_id(&self->update_source, g_source_remove);
    g_clear_pointer(&self->subject, fh_subject_free);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fh_inspector_parent_class)->dispose(object);

    g_clear_pointer(&self->in_lines, g_hash_table_unref);
    g_clear_pointer(&self->key_to_focus, g_free);
}

static void fh_inspector_class_init(FhInspectorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-inspector.ui");
    gtk_widget_class_bind_template_child(widget, FhInspector, icon);
    gtk_widget_class_bind_template_child(widget, FhInspector, title);
    gtk_widget_class_bind_template_child(widget, FhInspector, map_button);
    gtk_widget_class_bind_template_child(widget, FhInspector, rows);
    gtk_widget_class_bind_template_callback(widget, on_map_toggled);
}

static void fh_inspector_init(FhInspector *self)
{
    self->stale = TRUE;

    self->in_lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}
