#include "fh-collision-page.h"

#include "fh-renderer.h"
#include "fh-role-bar.h"
#include "fh-role-marks.h"
#include "fh-shape-view.h"
#include "fh-survey.h"
#include "fh-tile-edits.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

enum {
    PRESET_SIDE = 24,
    PRESETS_IN_A_ROW = 8,
};

struct _FhCollisionPage {
    FhJobPage parent;
    AdwBin *role_slot, *shape_slot;
    GtkWidget *marked_part, *remove_shape, *copy_shapes;
    GtkDropDown *role;
    GtkStringList *role_names;
    GtkLabel *reason;
    GtkGrid *presets;
    FhRoleBar *role_bar;
    FhShapeView *shapes;
};

G_DEFINE_FINAL_TYPE(FhCollisionPage, fh_collision_page, FH_TYPE_JOB_PAGE)

/* FH_MARK_COUNT if they differ. */
static int common_mark(const FhRoles *roles, const FhTileset *tileset, const GArray *ids)
{
    int common = FH_MARK_UNSET;
    for (guint i = 0; i < ids->len; i++) {
        int mark = fh_role_mark_of(roles, fh_tileset_tile(tileset, g_array_index(ids, guint32, i)));
        if (i > 0 && mark != common)
            return FH_MARK_COUNT;
        common = mark;
    }
    return common;
}

static void show_role(FhCollisionPage *self, int mark, FhRuling ruling)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < FH_MARK_COUNT; i++)
        g_ptr_array_add(names, _(fh_role_marks[i].title));
    if (mark == FH_MARK_COUNT)
        g_ptr_array_add(names, _("Several roles"));
    fh_string_list_update(self->role_names, names);
    gtk_drop_down_set_selected(self->role, mark);
    gboolean implied = mark < FH_MARK_UNSET && ruling.because != FH_BECAUSE_STATED;
    g_autofree char *reason = implied ? fh_ruling_explain(ruling) : NULL;
    g_autofree char *text = implied ? g_strdup_printf(_("Because of %s"), reason) : NULL;
    gtk_label_set_text(self->reason, text ? text : "");
}

static void refresh(FhJobPage *page)
{
    FhCollisionPage *self = FH_COLLISION_PAGE(page);
    g_autoptr(GArray) ids = fh_tile_grid_marked(fh_job_grid(self));
    const FhTile *first = fh_tile_grid_first_marked(fh_job_grid(self));
    const FhRoles *roles = fh_role_bar_roles(self->role_bar);
    show_role(self, common_mark(roles, fh_tile_grid_tileset(fh_job_grid(self)), ids),
              fh_roles_tile(roles, first));
    gboolean shaped = first && fh_node_child(fh_tile_shapes(first), FH_TAG_OBJECT);
    gtk_widget_set_sensitive(self->marked_part, first != NULL);
    gtk_widget_set_sensitive(self->remove_shape, shaped);
    gtk_widget_set_sensitive(self->copy_shapes, shaped && ids->len > 1);
}

static void set_role(FhHistory *history, const FhTile *tile, gconstpointer role)
{
    fh_edit_tile_role(history, tile->tileset, tile->id, role);
}

static void on_role_chosen(FhCollisionPage *self)
{
    guint mark = gtk_drop_down_get_selected(self->role);
    if (fh_job_is_listening(self) && mark < FH_MARK_COUNT)
        fh_job_edit_marked(self, _("Change a tile’s collision"), set_role,
                           fh_role_marks[mark].value);
}

static void set_preset(FhHistory *history, const FhTile *tile, gconstpointer preset)
{
    fh_edit_tile_preset(history, tile->tileset, tile->id, preset);
}

static void on_preset(FhCollisionPage *self, GObject *button)
{
    fh_job_edit_marked(self, _("Change a tile’s shape"), set_preset,
                       g_object_get_data(button, "preset"));
}

static void trace(FhHistory *history, const FhTile *tile, gconstpointer unused)
{
    int width = tile->source.width, height = tile->source.height;
    if (!fh_image_surface(tile->image) || fh_rect_is_empty(tile->source))
        return;
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    cairo_t *cr = cairo_create(mask);
    fh_render_tile(cr, tile, 0, (FhBounds){0, 0, width, height});
    cairo_destroy(cr);
    cairo_surface_flush(mask);
    const guint8 *rows = cairo_image_surface_get_data(mask);
    g_autofree guint8 *alpha = g_malloc0_n(width, height);
    for (gsize y = 0; rows && y < (gsize)height; y++)
        memcpy(alpha + y * width, rows + y * cairo_image_surface_get_stride(mask), width);
    cairo_surface_destroy(mask);
    fh_edit_tile_shapes_from_alpha(history, tile->tileset, tile->id, alpha);
}

static void on_trace(FhCollisionPage *self)
{
    fh_job_edit_marked(self, _("Change a tile’s shape"), trace, NULL);
}

static void copy_shapes_from(FhHistory *history, const FhTile *tile, gconstpointer id)
{
    fh_edit_copy_tile_shapes(history, tile->tileset, GPOINTER_TO_UINT(id), tile->id);
}

static void on_copy_shapes(FhCollisionPage *self)
{
    const FhTile *first = fh_tile_grid_first_marked(fh_job_grid(self));
    fh_job_edit_marked(self, _("Change a tile’s shape"), copy_shapes_from,
                       GUINT_TO_POINTER(first->id));
}

static void on_remove_shape(FhCollisionPage *self)
{
    fh_shape_view_remove_shape(self->shapes);
}

static void on_snap(FhCollisionPage *self, GtkToggleButton *button)
{
    fh_shape_view_set_snap(self->shapes, gtk_toggle_button_get_active(button));
}

static void draw_preset(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const FhShapePreset *preset = data;
    FhPart part = FH_PART_SOLID;
    if (preset->role)
        fh_collision_parse(preset->role, &part);
    fh_cairo_set_color(cr, 0xff808080, 0.25);
    cairo_paint(cr);
    fh_outline_path(cr, preset->points, preset->count, (FhPoint){1, 1},
                    (FhBounds){0, 0, width, height});
    fh_cairo_set_color(cr, fh_role_marks[part].color, 1);
    cairo_fill(cr);
    if (part != FH_PART_SOLID)
        fh_draw_role_sign(cr, part, (FhBounds){width / 4.0, height / 2.0, width * 0.75, height});
}

static void set_up(FhJobPage *page)
{
    FhCollisionPage *self = FH_COLLISION_PAGE(page);
    self->role_bar = FH_ROLE_BAR(fh_role_bar_new(fh_job_editor(self), fh_job_grid(self), TRUE));
    self->shapes = fh_shape_view_new(fh_job_editor(self), fh_job_grid(self));
    adw_bin_set_child(self->role_slot, GTK_WIDGET(self->role_bar));
    adw_bin_set_child(self->shape_slot, GTK_WIDGET(self->shapes));
    for (int i = 0; fh_shape_presets()[i].id; i++) {
        gpointer preset = (gpointer)&fh_shape_presets()[i];
        GtkWidget *button = fh_dress_button(
            gtk_button_new(), fh_swatch_new(PRESET_SIDE, PRESET_SIDE, draw_preset, preset),
            _(fh_shape_presets()[i].title));
        g_object_set_data(G_OBJECT(button), "preset", preset);
        fh_panel_listen(button, "clicked", G_CALLBACK(on_preset), self);
        gtk_grid_attach(self->presets, button, i % PRESETS_IN_A_ROW, i / PRESETS_IN_A_ROW, 1, 1);
    }
}

static void fh_collision_page_class_init(FhCollisionPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    FH_JOB_PAGE_CLASS(class)->set_up = set_up;
    FH_JOB_PAGE_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget, FH_TILESET_UI("fh-collision-page.ui"));
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, role_slot);
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, shape_slot);
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, marked_part);
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, remove_shape);
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, copy_shapes);
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, role);
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, role_names);
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, reason);
    gtk_widget_class_bind_template_child(widget, FhCollisionPage, presets);
    gtk_widget_class_bind_template_callback(widget, on_role_chosen);
    gtk_widget_class_bind_template_callback(widget, on_trace);
    gtk_widget_class_bind_template_callback(widget, on_copy_shapes);
    gtk_widget_class_bind_template_callback(widget, on_remove_shape);
    gtk_widget_class_bind_template_callback(widget, on_snap);
}

static void fh_collision_page_init(FhCollisionPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
