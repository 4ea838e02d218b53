#include "fh-role-bar.h"

#include "fh-role-marks.h"
#include "fh-setup.h"
#include "fh-tile-edits.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

enum {
    SELECTING = -1
};

struct _FhRoleBar {
    GtkBox parent;
    FhEditor *editor;
    FhTileGrid *grid;
    FhSetup *setup; /* NULL until it is needed */
    int mark;
};

G_DEFINE_FINAL_TYPE(FhRoleBar, fh_role_bar, GTK_TYPE_BOX)

const FhRoles *fh_role_bar_roles(FhRoleBar *self)
{
    if (!self->setup)
        self->setup = fh_setup_read(fh_editor_map(self->editor), NULL);
    return self->setup->roles;
}

static void decorate(cairo_t *cr, const FhTile *tile, FhBounds box, gpointer data)
{
    fh_draw_tile_role(cr, fh_role_bar_roles(data), tile, box);
}

static void paint(const FhDab *dab, gpointer data)
{
    FhRoleBar *self = data;
    fh_edit_tile_role(fh_editor_history(self->editor), dab->tile->tileset, dab->tile->id,
                      dab->erasing ? NULL : fh_role_marks[self->mark].value);
}

static void take_grid(FhRoleBar *self)
{
    fh_tile_grid_set_decorator(self->grid, decorate, self);
    fh_tile_grid_set_brush(self->grid, _("Paint collision"), self->mark == SELECTING ? NULL : paint,
                           self);
}

static void on_toggled(FhRoleBar *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    self->mark = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "mark"));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        take_grid(self);
}

static void on_settled(FhRoleBar *self, guint kinds)
{
    if (!(kinds & (1 << FH_CHANGE_MAP_PROPERTIES | 1 << FH_CHANGE_MAP)))
        return;
    g_clear_pointer(&self->setup, fh_setup_free);
    fh_tile_grid_redraw(self->grid);
}

static void draw_sign(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
    fh_draw_role_sign(cr, GPOINTER_TO_INT(mark), (FhBounds){0, 0, width, height});
}

static void add_button(FhRoleBar *self, int mark, const char *icon, const char *title)
{
    GtkWidget *child = icon ? gtk_image_new_from_icon_name(icon)
                            : fh_swatch_new(20, 20, draw_sign, GINT_TO_POINTER(mark));
    GtkWidget *button = fh_dress_button(gtk_toggle_button_new(), child, title);
    GtkWidget *first = gtk_widget_get_first_child(GTK_WIDGET(self));
    g_object_set_data(G_OBJECT(button), "mark", GINT_TO_POINTER(mark));
    fh_panel_listen(button, "toggled", G_CALLBACK(on_toggled), self);
    gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), (GtkToggleButton *)first);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), !first);
    gtk_box_append(GTK_BOX(self), button);
}

GtkWidget *fh_role_bar_new(FhEditor *editor, FhTileGrid *grid, gboolean selecting)
{
    FhRoleBar *self = g_object_new(FH_TYPE_ROLE_BAR, "homogeneous", TRUE, "spacing", 2, NULL);
    self->editor = g_object_ref(editor);
    self->grid = g_object_ref(grid);
    if (selecting)
        add_button(self, SELECTING, "fh-select-rectangle-symbolic", _("Select Tiles"));
    add_button(self, FH_PART_SOLID, NULL, _("Paint Solid"));
    add_button(self, FH_PART_ONE_WAY, NULL, _("Paint One-Way"));
    add_button(self, FH_PART_LADDER, NULL, _("Paint Ladder"));
    add_button(self, FH_PART_HAZARD, NULL, _("Paint Hazard"));
    add_button(self, FH_PART_NONE, NULL, _("Paint “Never Collides”"));
    add_button(self, FH_MARK_UNSET, "fh-eraser-symbolic", _("Erase Roles (Right Button)"));
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    g_signal_connect(self, "map", G_CALLBACK(take_grid), NULL);
    fh_panel_listen(self, "unmap", G_CALLBACK(fh_tile_grid_release), grid);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    FhRoleBar *self = FH_ROLE_BAR(object);
    g_clear_pointer(&self->setup, fh_setup_free);
    g_clear_object(&self->grid);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fh_role_bar_parent_class)->finalize(object);
}

static void fh_role_bar_class_init(FhRoleBarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void fh_role_bar_init(FhRoleBar *self)
{
}
