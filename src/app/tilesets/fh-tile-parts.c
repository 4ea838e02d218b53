#include "fh-tile-parts.h"

#include "fh-renderer.h"

#include <glib/gi18n.h>
#include <math.h>

void fh_outline_path(cairo_t *cr, const FhPoint *points, guint count, FhPoint size, FhBounds box)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < count; i++)
        cairo_line_to(cr, box.left + points[i].x / size.x * (box.right - box.left),
                      box.top + points[i].y / size.y * (box.bottom - box.top));
    cairo_close_path(cr);
}

void fh_wash_path(cairo_t *cr, FhColor color)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    fh_cairo_set_color(cr, color, 0.35);
    cairo_fill_preserve(cr);
    fh_cairo_set_color(cr, 0xa0ffffff, 1);
    cairo_set_line_width(cr, 2.5);
    cairo_stroke_preserve(cr);
    fh_cairo_set_color(cr, color, 1);
    cairo_set_line_width(cr, 1.25);
    cairo_stroke(cr);
}

void fh_draw_chequers(cairo_t *cr, FhBounds box)
{
    static guint8 squares[] = {0x38, 0x18, 0, 0, 0x18, 0x38, 0, 0};
    cairo_surface_t *mask = cairo_image_surface_create_for_data(squares, CAIRO_FORMAT_A8, 2, 2, 4);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    cairo_save(cr);
    cairo_rectangle(cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
    cairo_clip(cr);
    cairo_translate(cr, box.left, box.top);
    cairo_scale(cr, 8, 8);
    fh_cairo_set_color(cr, 0xff808080, 1);
    cairo_mask(cr, pattern);
    cairo_restore(cr);
    cairo_pattern_destroy(pattern);
    cairo_surface_destroy(mask);
}

FhBounds fh_fit_tile(const FhTile *tile, FhBounds room)
{
    if (fh_rect_is_empty(tile->source))
        return room;
    double across = room.right - room.left, down = room.bottom - room.top;
    double scale = MIN(across / tile->source.width, down / tile->source.height);
    scale = scale > 1 ? floor(scale) : scale;
    double width = ceil(tile->source.width * scale), height = ceil(tile->source.height * scale);
    double left = room.left + floor((across - width) / 2);
    double top = room.top + floor((down - height) / 2);
    return (FhBounds){left, top, left + width, top + height};
}

void fh_draw_fitted_tile(cairo_t *cr, const FhTile *tile, int width, int height)
{
    if (!tile)
        return;
    FhBounds box = fh_fit_tile(tile, (FhBounds){0, 0, width, height});
    fh_draw_chequers(cr, box);
    fh_render_tile(cr, tile, 0, box);
}

GtkWidget *fh_swatch_new(int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                   height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, data, NULL);
    return area;
}

GtkWidget *fh_dress_button(GtkWidget *button, GtkWidget *child, const char *title)
{
    gtk_button_set_child(GTK_BUTTON(button), child);
    fh_set_tooltip(button, title);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "fh-swatch");
    fh_set_accessible_name(button, title);
    return button;
}

void fh_string_list_update(GtkStringList *list, const GPtrArray *strings)
{
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(list));
    gboolean same = listed == strings->len;
    g_autofree const char **items = g_new0(const char *, strings->len + 1);
    for (guint i = 0; i < strings->len; i++) {
        items[i] = strings->pdata[i];
        same = same && g_str_equal(items[i], gtk_string_list_get_string(list, i));
    }
    if (!same)
        gtk_string_list_splice(list, 0, listed, items);
}

const char *fh_tileset_title(const FhTileset *tileset)
{
    return tileset->name && *tileset->name
               ? tileset->name
               : fh_node_string(&tileset->node, "source", _("Unnamed tileset"));
}
