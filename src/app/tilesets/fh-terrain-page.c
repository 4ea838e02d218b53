#include "fh-terrain-page-private.h"

#include "fh-dialogs.h"
#include "fh-draft.h"
#include "fh-plane.h"
#include "fh-terrain-chooser.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FhTerrainPage, fh_terrain_page, FH_TYPE_JOB_PAGE)

static GPtrArray *all_sets(FhTerrainPage *self)
{
    const FhTileset *tileset = fh_tile_grid_tileset(fh_job_grid(self));
    return tileset ? fh_tileset_wang_sets(tileset) : g_ptr_array_new();
}

static void forget_set(FhTerrainPage *self)
{
    g_clear_pointer(&self->set, fh_wang_set_free);
}

const FhWangSet *fh_terrain_page_set(FhTerrainPage *self)
{
    if (self->set)
        return self->set;
    g_autoptr(GPtrArray) sets = all_sets(self);
    if (sets->len == 0)
        return NULL;
    self->set_index = MIN(self->set_index, sets->len - 1);
    self->set = fh_wang_set_read(sets->pdata[self->set_index]);
    self->color = MIN(MAX(self->color, 1), (int)self->set->colors->len);
    return self->set;
}

static const FhWangColor *chosen_color(FhTerrainPage *self)
{
    const FhWangSet *set = fh_terrain_page_set(self);
    return set && self->color ? &g_array_index(set->colors, FhWangColor, self->color - 1) : NULL;
}

static void show_text(GtkEditable *field, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(field), text))
        gtk_editable_set_text(field, text);
}

static void list_colors(FhTerrainPage *self, const FhWangSet *set)
{
    int count = (int)set->colors->len;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->colors, count));)
        gtk_list_box_remove(self->colors, GTK_WIDGET(row));
    for (int i = 0; i < count; i++) {
        if (!gtk_list_box_get_row_at_index(self->colors, i))
            gtk_list_box_append(self->colors, gtk_list_box_row_new());
        fh_terrain_row_fill(gtk_list_box_get_row_at_index(self->colors, i), set, i + 1,
                            count > 1 ? fh_number_text(i + 1).text : NULL);
    }
    gtk_list_box_select_row(self->colors,
                            gtk_list_box_get_row_at_index(self->colors, self->color - 1));
}

static void show_set(FhTerrainPage *self, const FhWangSet *set)
{
    gboolean old = set->node->tag != FH_TAG_WANG_SET;
    gtk_drop_down_set_selected(self->sets, self->set_index);
    gtk_drop_down_set_selected(self->type, set->type);
    show_text(self->set_name, set->name);
    gtk_widget_set_sensitive(GTK_WIDGET(self->type), !old);
    gtk_widget_set_sensitive(GTK_WIDGET(self->set_name), !old);
    gtk_widget_set_sensitive(GTK_WIDGET(self->probability), !old);
    gtk_widget_set_sensitive(self->swatch, !old);
    list_colors(self, set);
    const FhWangColor *color = chosen_color(self);
    gtk_widget_set_visible(self->color_part, color != NULL);
    if (!color)
        return;
    show_text(self->color_name, color->name);
    fh_color_button_set(self->swatch, color->color);
    gtk_spin_button_set_value(self->probability, color->probability);
    gtk_widget_set_sensitive(self->use_icon, fh_tile_grid_first_marked(fh_job_grid(self)) != NULL);
}

static void refresh(FhJobPage *page)
{
    FhTerrainPage *self = FH_TERRAIN_PAGE(page);
    g_autoptr(GPtrArray) names = all_sets(self);
    for (guint i = 0; i < names->len; i++)
        names->pdata[i] = (gpointer)fh_node_string(names->pdata[i], "name", _("Terrains"));
    fh_string_list_update(self->set_names, names);
    forget_set(self);
    const FhWangSet *set = fh_terrain_page_set(self);
    gtk_widget_set_visible(self->set_part, set != NULL);
    if (set)
        show_set(self, set);
    else
        gtk_toggle_button_set_active(self->selecting, TRUE);
    fh_terrain_page_take_sheet(self);
}

static void choose_set(FhTerrainPage *self, const FhNode *set, int color)
{
    g_autoptr(GPtrArray) sets = all_sets(self);
    if (g_ptr_array_find(sets, set, &self->set_index))
        self->color = color;
    fh_job_refresh(self);
}

static void follow_brush(FhTerrainPage *self)
{
    int color;
    const FhNode *set = fh_toolbox_terrain(fh_editor_toolbox(fh_job_editor(self)), &color);
    choose_set(self, set, color);
}

char *fh_terrain_page_new_name(guint count)
{
    return g_strdup_printf(_("Terrain %u"), count + 1);
}

void fh_terrain_page_adopt(FhTerrainPage *self, FhNode *set)
{
    choose_set(self, set, 1);
    if (set)
        fh_toolbox_set_terrain(fh_editor_toolbox(fh_job_editor(self)), set, 1);
}

static void add_set(GtkWidget *page, const char *action, GVariant *type)
{
    FhTerrainPage *self = FH_TERRAIN_PAGE(page);
    g_autoptr(GPtrArray) sets = all_sets(self);
    g_autofree char *name = fh_terrain_page_new_name(sets->len);
    fh_terrain_page_adopt(self, fh_edit_add_wang_set(fh_job_history(self),
                                                     fh_tile_grid_tileset(fh_job_grid(self)), name,
                                                     (FhWangType)g_variant_get_int32(type)));
    gtk_toggle_button_set_active(self->painting, TRUE);
}

static void on_remove_set(FhTerrainPage *self)
{
    fh_edit_remove_wang_set(fh_job_history(self), fh_terrain_page_set(self)->node);
}

static void on_set_chosen(FhTerrainPage *self)
{
    if (!fh_job_is_listening(self))
        return;
    self->set_index = gtk_drop_down_get_selected(self->sets);
    self->color = 1;
    fh_job_refresh(self);
}

static void on_type_chosen(FhTerrainPage *self)
{
    if (fh_job_is_listening(self))
        fh_edit_wang_type(fh_job_history(self), fh_terrain_page_set(self)->node,
                          (FhWangType)gtk_drop_down_get_selected(self->type));
}

/* A set of one terrain shares its name until the terrain is given another. */
static void on_set_renamed(FhTerrainPage *self)
{
    if (!fh_job_is_listening(self))
        return;
    const FhWangSet *set = fh_terrain_page_set(self);
    FhNode *twin = set->colors->len == 1 && g_str_equal(chosen_color(self)->name, set->name)
                       ? chosen_color(self)->node
                       : NULL;
    FhNode *node = set->node;
    FhHistory *history = fh_panel_begin(fh_job_editor(self), _("Rename a terrain set"));
    fh_edit_attr(history, node, "name", gtk_editable_get_text(self->set_name));
    if (twin)
        fh_edit_attr(history, twin, "name", gtk_editable_get_text(self->set_name));
    fh_history_commit_merging(history, fh_field_key(self->set_name));
}

static void edit_color(FhTerrainPage *self, const char *attr, const char *value, gpointer field)
{
    if (!fh_job_is_listening(self) || !chosen_color(self))
        return;
    FhHistory *history = fh_panel_begin(fh_job_editor(self), _("Change a terrain"));
    fh_edit_attr(history, chosen_color(self)->node, attr, value);
    fh_history_commit_merging(history, field ? fh_field_key(field) : 0);
}

static void on_color_renamed(FhTerrainPage *self)
{
    edit_color(self, "name", gtk_editable_get_text(self->color_name), self->color_name);
}

static void on_swatch(FhColor color, gpointer self)
{
    edit_color(self, "color", fh_color_text(color).text, NULL);
}

static void on_probability(FhTerrainPage *self)
{
    double value = fh_number_tidied(gtk_spin_button_get_value(self->probability));
    /* The field rounds what it shows, and that alone is no change. */
    if (fh_job_is_listening(self) && chosen_color(self) &&
        fabs(value - chosen_color(self)->probability) > 0.0006)
        edit_color(self, "probability", fh_number_text(value).text, self->probability);
}

static void draft_probability(gpointer page, FhDraft *draft)
{
    FhTerrainPage *self = page;
    FhNode *node = chosen_color(self) ? fh_draft_node(draft, chosen_color(self)->node) : NULL;
    double value;
    if (node && fh_typed_number(self->probability, &value))
        fh_edit_number(fh_draft_history(draft), node, "probability", value);
}

static void on_use_icon(FhTerrainPage *self)
{
    edit_color(self, "tile", fh_number_text(fh_tile_grid_first_marked(fh_job_grid(self))->id).text,
               NULL);
}

static void on_add_color(FhTerrainPage *self)
{
    const FhWangSet *set = fh_terrain_page_set(self);
    g_autofree char *name = fh_terrain_page_new_name(set->colors->len);
    self->color = fh_edit_add_wang_color(fh_job_history(self), set->node, name);
    gtk_toggle_button_set_active(self->painting, TRUE);
}

static void on_remove_color(FhTerrainPage *self)
{
    FhNode *set = fh_terrain_page_set(self)->node;
    fh_edit_remove_wang_color(fh_job_history(self), set, self->color);
}

static void on_color_chosen(FhTerrainPage *self, GtkListBoxRow *row)
{
    if (!row || !fh_job_is_listening(self))
        return;
    self->color = gtk_list_box_row_get_index(row) + 1;
    fh_job_refresh(self);
}

static void on_color_activated(FhTerrainPage *self)
{
    gtk_toggle_button_set_active(self->painting, TRUE);
}

static void set_up(FhJobPage *page)
{
    FhTerrainPage *self = FH_TERRAIN_PAGE(page);
    self->swatch = fh_color_button_new(_("Terrain Colour"), FALSE, on_swatch, self);
    gtk_box_prepend(self->color_row, self->swatch);
    fh_terrain_page_add_layouts(self);
    fh_panel_listen(fh_job_editor(self), "changed", G_CALLBACK(forget_set), self);
    fh_panel_listen(fh_job_editor(self), "finish-typing", G_CALLBACK(gtk_spin_button_update),
                    self->probability);
    fh_draft_follow(fh_job_editor(self), self->probability, draft_probability, self);
    g_signal_connect(self, "map", G_CALLBACK(follow_brush), NULL);
}

static void finalize(GObject *object)
{
    forget_set(FH_TERRAIN_PAGE(object));
    G_OBJECT_CLASS(fh_terrain_page_parent_class)->finalize(object);
}

static void fh_terrain_page_class_init(FhTerrainPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    FH_JOB_PAGE_CLASS(class)->set_up = set_up;
    FH_JOB_PAGE_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(widget, "terrain.add-set", "i", add_set);
    gtk_widget_class_set_template_from_resource(widget, FH_TILESET_UI("fh-terrain-page.ui"));
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, layouts);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, color_row);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, set_part);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, color_part);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, use_icon);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, sets);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, type);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, set_names);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, set_name);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, color_name);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, colors);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, probability);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, selecting);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, painting);
    gtk_widget_class_bind_template_child(widget, FhTerrainPage, erasing);
    gtk_widget_class_bind_template_callback(widget, fh_job_refresh);
    gtk_widget_class_bind_template_callback(widget, on_remove_set);
    gtk_widget_class_bind_template_callback(widget, on_set_chosen);
    gtk_widget_class_bind_template_callback(widget, on_type_chosen);
    gtk_widget_class_bind_template_callback(widget, on_set_renamed);
    gtk_widget_class_bind_template_callback(widget, on_color_renamed);
    gtk_widget_class_bind_template_callback(widget, on_probability);
    gtk_widget_class_bind_template_callback(widget, on_use_icon);
    gtk_widget_class_bind_template_callback(widget, on_add_color);
    gtk_widget_class_bind_template_callback(widget, on_remove_color);
    gtk_widget_class_bind_template_callback(widget, on_color_chosen);
    gtk_widget_class_bind_template_callback(widget, on_color_activated);
}

static void fh_terrain_page_init(FhTerrainPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
