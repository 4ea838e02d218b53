#include "fh-terrain-chooser.h"

#include "fh-texture.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

enum {
    ICON_SIDE = 32,
    STRIPE = 5,
    ICON_DENSITY = 2,
};

typedef struct {
    FhNode *set; /* NULL for the eraser */
    int color;
} Choice;

struct _FhTerrainChooser {
    AdwBin parent;
    GtkListBox *list;
    GtkWidget *advice;
    FhEditor *editor;
    GArray *choices; /* one for each row */
    gboolean stale, updating;
};

G_DEFINE_FINAL_TYPE(FhTerrainChooser, fh_terrain_chooser, ADW_TYPE_BIN)

static GtkWidget *icon_new(const FhWangSet *set, const FhWangColor *color)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (ICON_SIDE + 2 * STRIPE) * ICON_DENSITY,
                                   (ICON_SIDE + 2 * STRIPE) * ICON_DENSITY);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, ICON_DENSITY, ICON_DENSITY);
    const FhTile *tile = fh_tileset_tile(set->tileset, (guint32)color->icon_tile);
    fh_cairo_set_color(cr, color->color, 1);
    cairo_rectangle(cr, 0, STRIPE, tile ? STRIPE : ICON_SIDE + 2 * STRIPE, ICON_SIDE);
    cairo_fill(cr);
    cairo_translate(cr, 2 * STRIPE, STRIPE);
    fh_draw_fitted_tile(cr, tile, ICON_SIDE, ICON_SIDE);
    cairo_destroy(cr);
    g_autoptr(GdkTexture) texture = fh_texture_for_surface(surface);
    cairo_surface_destroy(surface);
    GtkWidget *icon = gtk_image_new_from_paintable(GDK_PAINTABLE(texture));
    gtk_image_set_pixel_size(GTK_IMAGE(icon), ICON_SIDE + 2 * STRIPE);
    return icon;
}

static void add_label(GtkWidget *box, const char *text, gboolean dim)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "hexpand", !dim, NULL);
    fh_set_css_class(label, "dim-label", dim);
    gtk_box_append(GTK_BOX(box), label);
}

void fh_terrain_row_fill(GtkListBoxRow *row, const FhWangSet *set, int color, const char *note)
{
    const FhWangColor *info = color ? &g_array_index(set->colors, FhWangColor, color - 1) : NULL;
    const char *name = !info ? _("Erase Terrain") : *info->name ? info->name : _("Unnamed terrain");
    GtkWidget *icon =
        info ? icon_new(set, info) : gtk_image_new_from_icon_name("fh-eraser-symbolic");
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gtk_widget_set_size_request(icon, ICON_SIDE + 2 * STRIPE, ICON_SIDE);
    gtk_box_append(GTK_BOX(box), icon);
    add_label(box, name, FALSE);
    if (note)
        add_label(box, note, TRUE);
    gtk_list_box_row_set_child(row, box);
    fh_set_accessible_name(row, name);
}

static void add_choice(FhTerrainChooser *self, const FhWangSet *set, int color)
{
    Choice choice = {set ? set->node : NULL, color};
    GtkWidget *row = gtk_list_box_row_new();
    gboolean differs =
        set && !g_str_equal(set->name, g_array_index(set->colors, FhWangColor, color - 1).name);
    fh_terrain_row_fill(GTK_LIST_BOX_ROW(row), set, color, differs ? set->name : NULL);
    g_array_append_val(self->choices, choice);
    gtk_list_box_append(self->list, row);
}

static void list_terrains(FhTerrainChooser *self)
{
    const FhMap *map = fh_editor_map(self->editor);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_array_set_size(self->choices, 0);
    for (guint i = 0; i < map->tileset_count; i++) {
        g_autoptr(GPtrArray) sets = fh_tileset_wang_sets(map->tilesets[i].tileset);
        for (guint k = 0; k < sets->len; k++) {
            g_autoptr(FhWangSet) set = fh_wang_set_read(sets->pdata[k]);
            for (guint color = 1; color <= set->colors->len; color++)
                add_choice(self, set, (int)color);
        }
    }
    if (self->choices->len)
        add_choice(self, NULL, 0);
    gtk_widget_set_visible(self->advice, self->choices->len == 0);
    self->stale = FALSE;
}

static void choose(FhTerrainChooser *self, int index)
{
    FhToolbox *toolbox = fh_editor_toolbox(self->editor);
    Choice choice = g_array_index(self->choices, Choice, index);
    FhNode *set = choice.set ? choice.set : fh_toolbox_terrain(toolbox, NULL);
    fh_toolbox_set_terrain(toolbox, set, choice.color);
}

static void update(FhTerrainChooser *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || self->updating)
        return;
    self->updating = TRUE;
    if (self->stale)
        list_terrains(self);
    const FhToolbox *toolbox = fh_editor_toolbox(self->editor);
    if (!fh_toolbox_terrain(toolbox, NULL) && self->choices->len)
        choose(self, 0);
    int color;
    const FhNode *set = fh_toolbox_terrain(toolbox, &color);
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = &g_array_index(self->choices, Choice, i);
        if (choice->color == color && (!color || choice->set == set))
            gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)i));
    }
    self->updating = FALSE;
}

static void on_selected(FhTerrainChooser *self, GtkListBoxRow *row)
{
    if (row && self->editor && !self->updating)
        choose(self, gtk_list_box_row_get_index(row));
}

/* While a change is under way, the choices may name sets that are gone. */
static void on_changed(FhTerrainChooser *self, const FhChange *change)
{
    self->stale |= (1 << change->kind & FH_TILES_CHANGED) != 0;
}

static void on_toolbox(FhTerrainChooser *self, guint what)
{
    if ((what & FH_TOOLBOX_TERRAIN) && !self->stale)
        update(self);
}

static void on_settled(FhTerrainChooser *self)
{
    if (self->stale)
        update(self);
}

GtkWidget *fh_terrain_chooser_new(FhEditor *editor)
{
    FhTerrainChooser *self = g_object_new(FH_TYPE_TERRAIN_CHOOSER, NULL);
    self->editor = g_object_ref(editor);
    fh_panel_listen(editor, "changed", G_CALLBACK(on_changed), self);
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    fh_panel_listen(editor, "toolbox", G_CALLBACK(on_toolbox), self);
    g_signal_connect(self, "map", G_CALLBACK(update), NULL);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    FhTerrainChooser *self = FH_TERRAIN_CHOOSER(object);
    g_clear_object(&self->editor);
    g_clear_pointer(&self->choices, g_array_unref);
    G_OBJECT_CLASS(fh_terrain_chooser_parent_class)->dispose(object);
}

static void fh_terrain_chooser_class_init(FhTerrainChooserClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, FH_TILESET_UI("fh-terrain-chooser.ui"));
    gtk_widget_class_bind_template_child(widget, FhTerrainChooser, list);
    gtk_widget_class_bind_template_child(widget, FhTerrainChooser, advice);
    gtk_widget_class_bind_template_callback(widget, on_selected);
}

static void fh_terrain_chooser_init(FhTerrainChooser *self)
{
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    self->stale = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
}
