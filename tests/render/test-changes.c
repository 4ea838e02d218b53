/* What the canvas relies on: parts join up, and a renderer keeps up with a changing map. */
#include "scratch-map.h"

static const FhRect whole = {-40, -40, 160, 160};

static const char *const grids[] = {
    "",
    "renderorder='left-up'",
    "orientation='isometric'",
    "orientation='staggered' staggeraxis='x'",
    "orientation='hexagonal' hexsidelength='4' staggerindex='even'",
    "orientation='oblique' skewx='-5' skewy='3'",
};

static guint32 any_gid(GRand *random)
{
    static const guint32 gids[] = {0, 0, 0, 1, 2, 5, 5, 9, 20};
    guint32 gid = gids[g_rand_int_range(random, 0, G_N_ELEMENTS(gids))];
    return gid ? gid | (g_rand_int(random) & FH_GID_FLAGS) : 0;
}

static FhNode *any_object(GRand *random)
{
    FhNode *object = fh_node_new(FH_TAG_OBJECT);
    fh_node_set_number(object, "x", g_rand_int_range(random, -150, 250) / 2.0);
    fh_node_set_number(object, "y", g_rand_int_range(random, -5, 10) * 10);
    fh_node_set_number(object, "width",
                       g_rand_int_range(random, 1, 20) * (g_rand_int(random) % 8 ? 1 : 30));
    fh_node_set_number(object, "height", g_rand_int_range(random, 1, 30));
    fh_node_set_number(object, "rotation", g_rand_boolean(random) ? 0 : g_rand_int(random) % 360);
    fh_node_set_number(object, "gid", g_rand_int_range(random, 1, 6));
    return object;
}

/* Tile 20 is far larger than a cell, and offset. */
static FhMap *busy_map(const char *grid, GRand *random, int cell_count)
{
    g_autofree char *layer = scratch_layer("offsetx='2.5'", 0, 0, "1");
    g_autofree char *body = g_strconcat(
        "<tileset firstgid='20' tilewidth='48' tileheight='8'><tileoffset x='-7' y='5'/>"
        "<image source='sheet.png'/></tileset><imagelayer repeatx='1' offsety='3.3'>"
        "<image source='sheet.png'/></imagelayer>",
        layer, g_rand_boolean(random) ? "<objectgroup/>" : "<objectgroup draworder='index'/>",
        NULL);
    FhMap *map = scratch_map(grid, body);
    FhLayer *tiles = (FhLayer *)fh_node_child(map->root, FH_TAG_TILE_LAYER);
    for (int i = 0; i < cell_count; i++)
        fh_cells_set(tiles->cells, g_rand_int_range(random, -12, 20),
                     g_rand_int_range(random, -12, 20), any_gid(random));
    for (int i = 0; i < 12; i++)
        fh_map_place_node(map, any_object(random), fh_node_child(map->root, FH_TAG_OBJECT_LAYER),
                          NULL);
    return map;
}

FH_TEST(parts_join_without_seams)
{
    static const double scales[] = {0.05, 0.3, 0.5, 1, 1.37, 3};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (guint i = 0; i < G_N_ELEMENTS(grids) * G_N_ELEMENTS(scales); i++) {
        g_autoptr(FhMap) map = busy_map(grids[i / G_N_ELEMENTS(scales)], random, 300);
        g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
        FhRenderOptions options = {scales[i % G_N_ELEMENTS(scales)],
                                   .smooth = g_rand_boolean(random)};
        g_autoptr(cairo_surface_t) all = picture_by(renderer, options, whole);
        const int side = 32;
        for (int part = 0; part < 25; part++) {
            int x = part % 5 * side, y = part / 5 * side;
            g_autoptr(cairo_surface_t) piece =
                picture_by(renderer, options, (FhRect){whole.x + x, whole.y + y, side, side});
            for (int at = 0; at < side * side; at++)
                assert_pixel(piece, at % side, at / side,
                             pixel_at(all, x + at % side, y + at / side));
        }
    }
}

typedef struct {
    FhRenderer *renderer;
    GArray *touched; /* FhBounds in map pixels */
} Follower;

static void note_reach(const FhChange *change, gpointer data)
{
    Follower *follower = data;
    FhBounds reach;
    if (change->kind == FH_CHANGE_CELLS) {
        const FhLayer *layer = (const FhLayer *)change->subject;
        reach = fh_affine_bounds(fh_affine_translation(layer->own.offset.x, 0),
                                 fh_renderer_cells_reach(follower->renderer, layer, change->cells));
    } else if (change->subject->parent) {
        reach = fh_render_object_reach(fh_renderer_map(follower->renderer),
                                       (const FhObject *)change->subject);
    } else {
        return;
    }
    g_array_append_val(follower->touched, reach);
}

static gboolean was_touched(const Follower *follower, int x, int y)
{
    for (guint i = 0; i < follower->touched->len; i++) {
        FhBounds box = g_array_index(follower->touched, FhBounds, i);
        if (x + 1 >= box.left && x <= box.right && y + 1 >= box.top && y <= box.bottom)
            return TRUE;
    }
    return FALSE;
}

static FhNode *any_child(FhNode *parent, GRand *random)
{
    FhNode *child = parent->first_child;
    for (int steps = g_rand_int_range(random, 0, 12); child->next && steps > 0; steps--)
        child = child->next;
    return child;
}

static void change_something(FhMap *map, GRand *random)
{
    FhLayer *tiles = (FhLayer *)fh_node_child(map->root, FH_TAG_TILE_LAYER);
    FhNode *objects = fh_node_child(map->root, FH_TAG_OBJECT_LAYER);
    FhNode *object = any_child(objects, random);
    FhNode *sibling = g_rand_boolean(random) ? any_child(objects, random) : NULL;
    FhRect cell = {g_rand_int_range(random, -2, 10), g_rand_int_range(random, -2, 10), 1, 1};
    g_autoptr(FhNode) other = any_object(random);
    switch (g_rand_int_range(random, 0, 6)) {
    case 0:
        fh_map_swap_attrs(map, object, &other->attrs);
        break;
    case 1:
        fh_map_place_node(map, g_steal_pointer(&other), objects, sibling);
        break;
    case 2:
        fh_map_place_node(map, object, NULL, NULL);
        fh_map_place_node(map, object, objects, sibling == object ? NULL : sibling);
        break;
    case 3:
        fh_map_place_node(map, object, NULL, NULL);
        fh_node_free(object);
        break;
    default:
        fh_cells_set(tiles->cells, cell.x, cell.y, any_gid(random));
        fh_map_cells_changed(map, tiles, cell);
    }
}

FH_TEST(changes_show_and_stay_within_their_reach)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint grid = 0; grid < G_N_ELEMENTS(grids); grid++) {
        g_autoptr(FhMap) map = busy_map(grids[grid], random, 0);
        g_autoptr(FhRenderer) renderer = fh_renderer_new_watching(map);
        g_autoptr(GArray) touched = g_array_new(FALSE, FALSE, sizeof(FhBounds));
        Follower follower = {renderer, touched};
        fh_map_watch(map, note_reach, &follower);
        for (int step = 0; step < 30; step++) {
            g_autoptr(cairo_surface_t) before = picture_by(renderer, (FhRenderOptions){0}, whole);
            g_array_set_size(touched, 0);
            change_something(map, random);
            g_autoptr(FhRenderer) fresh = fh_renderer_new(map);
            g_autoptr(cairo_surface_t) expected = picture_by(fresh, (FhRenderOptions){0}, whole);
            g_autoptr(cairo_surface_t) after = picture_by(renderer, (FhRenderOptions){0}, whole);
            for (int at = 0; at < whole.width * whole.height; at++) {
                int x = at % whole.width, y = at / whole.width;
                guint32 pixel = pixel_at(after, x, y);
                assert_pixel(expected, x, y, pixel);
                g_assert_true(pixel == pixel_at(before, x, y) ||
                              was_touched(&follower, whole.x + x, whole.y + y));
            }
        }
        fh_map_unwatch(map, note_reach, &follower);
    }
}
