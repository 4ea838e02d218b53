#include "fh-class-pictures.h"

#include "fh-canvas-private.h"
#include "fh-format.h"
#include "fh-object-edits.h"
#include "fh-plane.h"
#include "fh-texture.h"

#include <math.h>

enum {
    SMALLEST_SIGN = 8, /* widget pixels */
    LARGEST_SIGN = 48,
    MOST_OBJECTS = 2000, /* of a layer in view; with more, signs would only slow the canvas */
};

const FhTile *fh_class_picture_tile(const FhMap *map, const char *name)
{
    static FhMap *starter;
    const FhTile *tile = map ? fh_object_class_tile(map, name) : NULL;
    if (!tile && !starter)
        starter = fh_map_open_built_in("starter/platformer", NULL);
    return tile || !starter ? tile : fh_object_class_tile(starter, name);
}

GdkTexture *fh_tile_texture(const FhTile *tile, int side)
{
    double half = 0.5 * side, scale = half / MAX(tile->source.width, tile->source.height);
    double across = tile->source.width * scale, down = tile->source.height * scale;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(surface);
    fh_render_tile(cr, tile, 0, (FhBounds){half - across, half - down, half + across, half + down});
    cairo_destroy(cr);
    GdkTexture *texture = fh_texture_for_surface(surface);
    cairo_surface_destroy(surface);
    return texture;
}

/* Each is drawn once at each size, and kept. NULL if the class has no picture. */
static GdkTexture *sign_for(const char *name, int side)
{
    static GHashTable *signs;
    if (!signs)
        signs = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key = g_strdup_printf("%s %d", name, side);
    if (!g_hash_table_contains(signs, key)) {
        const FhTile *tile = fh_class_picture_tile(NULL, name);
        g_hash_table_insert(signs, g_strdup(key), tile ? fh_tile_texture(tile, side) : NULL);
    }
    return g_hash_table_lookup(signs, key);
}

static void add_sign(FhCanvas *self, GtkSnapshot *snapshot, const FhObject *object, FhPoint origin)
{
    if (!object->visible || object->shape > FH_SHAPE_CAPSULE ||
        !fh_object_class_named(fh_object_class(object)))
        return;
    FhBounds box = fh_render_object_reach(self->map, object);
    double room = MIN(box.right - box.left, box.bottom - box.top) * self->zoom;
    int side = (int)MIN(room, LARGEST_SIGN) / 4 * 4;
    if (side < SMALLEST_SIGN)
        return;
    GdkTexture *sign =
        sign_for(fh_object_class(object), side * gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    FhPoint middle = fh_point_minus(fh_bounds_center(box), origin);
    if (sign)
        gtk_snapshot_append_texture(
            snapshot, sign,
            &GRAPHENE_RECT_INIT((float)round(middle.x * self->zoom - side / 2.0),
                                (float)round(middle.y * self->zoom - side / 2.0), (float)side,
                                (float)side));
}

void fh_canvas_snapshot_signs(FhCanvas *self, GtkSnapshot *snapshot)
{
    FH_FOR_LAYERS (layer, self->map->root) {
        if (layer->node.tag != FH_TAG_OBJECT_LAYER || !fh_layer_look(layer).visible)
            continue;
        FhViewport view = fh_canvas_viewport(self);
        view.origin = fh_point_minus(view.origin, fh_canvas_layer_shift(self, layer));
        FhObjectQuery shapes = {fh_viewport_bounds(&view), SMALLEST_SIGN / view.zoom, TRUE};
        g_autoptr(GPtrArray) objects = fh_renderer_find_objects(self->renderer, layer, shapes);
        gtk_snapshot_push_opacity(snapshot, fh_layer_look(layer).opacity);
        for (guint i = 0; objects->len <= MOST_OBJECTS && i < objects->len; i++)
            add_sign(self, snapshot, objects->pdata[i], view.origin);
        gtk_snapshot_pop(snapshot);
    }
}
