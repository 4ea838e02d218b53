/* What Tiled 1.8's rasteriser cannot check: newer features, the options, text and placeholders. */
#include "scratch-map.h"

#include "fh-pixels.h"

#include <string.h>

#define PLAIN ((FhRenderOptions){0})

static FhMap *map_of_layer(const char *map_attributes, const char *before,
                           const char *layer_attributes, const char *gids)
{
    g_autofree char *layer = scratch_layer(layer_attributes, 1, 1, gids);
    g_autofree char *body = g_strconcat(before, layer, NULL);
    return scratch_map(map_attributes, body);
}

static cairo_surface_t *picture_of_objects(const char *objects)
{
    g_autofree char *body =
        g_strconcat("<objectgroup color='#ff0000'>", objects, "</objectgroup>", NULL);
    g_autoptr(FhMap) map = scratch_map("", body);
    return picture_of(map, PLAIN);
}

static void assert_inked(cairo_surface_t *picture, FhRect expected)
{
    FhRect area = inked_area(picture);
    g_assert_cmpmem(&area, sizeof area, &expected, sizeof expected);
}

/* Looking at every cell within its reach would outlast the test's time limit. */
FH_TEST(a_tileset_of_absurd_size_does_not_stall_drawing)
{
    static const char *const grids[] = {"", "orientation='isometric'", "orientation='staggered'"};
    for (gsize i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autoptr(FhMap) plain = map_of_layer(grids[i], "", "", "1,99");
        g_autoptr(FhMap) map = map_of_layer(
            grids[i], "<tileset firstgid='90' source='no.tsx' tileheight='99999999'/>", "", "1,99");
        g_autoptr(cairo_surface_t) expected = picture_of(plain, PLAIN);
        g_autoptr(cairo_surface_t) picture = picture_of(map, PLAIN);
        g_assert_false(fh_rect_is_empty(inked_area(expected)));
        assert_inked(picture, inked_area(expected));
    }
}

FH_TEST(an_ellipse_of_absurd_size_does_not_stall_drawing)
{
    g_autoptr(GString) objects = g_string_new("<object x='4' y='4' width='9' height='9'/>");
    for (int i = 0; i < 1000; i++)
        g_string_append(objects, "<object x='40' y='2' width='1e308' height='7' rotation='30'>"
                                 "<ellipse/></object>");
    g_autoptr(cairo_surface_t) picture = picture_of_objects(objects->str);
    g_assert_cmphex(pixel_at(picture, 8, 8), !=, 0);
}

FH_TEST(oblique_cells_lean)
{
    g_autoptr(FhMap) map = map_of_layer("orientation='oblique' skewx='3' skewy='2'", "", "", "1,2");
    g_autoptr(cairo_surface_t) picture = picture_of(map, PLAIN);
    assert_inked(picture, (FhRect){14, 10, 16, 10});
    assert_pixel(picture, 14, 10, RED);
    assert_pixel(picture, 22, 11, 0);
    assert_pixel(picture, 22, 12, GREEN);
}

FH_TEST(a_tile_can_be_part_of_an_image)
{
    g_autoptr(FhMap) map = map_of_layer(
        "",
        "<tileset firstgid='10' tilewidth='4' tileheight='2'><tile id='0' x='14' y='0' width='4' "
        "height='2'><image source='sheet.png'/></tile></tileset>",
        "", "10");
    g_autoptr(cairo_surface_t) picture = picture_of(map, PLAIN);
    assert_inked(picture, (FhRect){8, 14, 4, 2});
    assert_pixel(picture, 9, 14, GREEN);
    assert_pixel(picture, 10, 14, BLUE);
}

FH_TEST(a_tile_can_be_fitted_to_the_grid)
{
    g_autoptr(FhMap) map =
        map_of_layer("",
                     "<tileset firstgid='10' tilewidth='16' tileheight='8' tilerendersize='grid' "
                     "fillmode='preserve-aspect-fit'><image source='sheet.png'/></tileset>",
                     "", "10");
    g_autoptr(cairo_surface_t) picture = picture_of(map, PLAIN);
    assert_inked(picture, (FhRect){8, 10, 8, 4});
    assert_pixel(picture, 11, 10, RED);
    assert_pixel(picture, 12, 13, GREEN);
}

FH_TEST(hexagonal_tiles_turn_clockwise)
{
    /* 0x20000005 and 0x10000005: the red quarter goes from the top left to 15 and to 75 degrees. */
    g_autoptr(FhMap) map = scratch_map("orientation='hexagonal' hexsidelength='4'",
                                       "<objectgroup><object gid='536870917' x='4' y='28' "
                                       "width='24' height='24'/><object gid='268435461' x='36' "
                                       "y='60' width='24' height='24'/></objectgroup>");
    g_autoptr(cairo_surface_t) picture = picture_of(map, PLAIN);
    assert_pixel(picture, 16 + 2, 16 - 8, RED);
    assert_pixel(picture, 16 + 8, 16 + 2, GREEN);
    assert_pixel(picture, 48 + 8, 48 - 2, RED);
}

FH_TEST(blend_modes_agree_with_cairo)
{
    static const cairo_operator_t operators[] = {
        CAIRO_OPERATOR_OVER,       CAIRO_OPERATOR_ADD,         CAIRO_OPERATOR_MULTIPLY,
        CAIRO_OPERATOR_SCREEN,     CAIRO_OPERATOR_OVERLAY,     CAIRO_OPERATOR_DARKEN,
        CAIRO_OPERATOR_LIGHTEN,    CAIRO_OPERATOR_COLOR_DODGE, CAIRO_OPERATOR_COLOR_BURN,
        CAIRO_OPERATOR_HARD_LIGHT, CAIRO_OPERATOR_SOFT_LIGHT,  CAIRO_OPERATOR_DIFFERENCE,
        CAIRO_OPERATOR_EXCLUSION};
    enum {
        COUNT = 500
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint mode = 0; mode < G_N_ELEMENTS(operators); mode++) {
        guint32 above[COUNT], ours[COUNT], theirs[COUNT];
        for (int i = 0; i < COUNT; i++) {
            above[i] = fh_pixel_premultiply(g_rand_int(random) | (i % 2 ? 0xff000000U : 0));
            ours[i] = theirs[i] =
                fh_pixel_premultiply(g_rand_int(random) | (i % 3 ? 0xff000000U : 0));
        }
        FhInk ink = fh_ink(1, FH_WHITE, mode);
        fh_pixels_blend(ours, above, COUNT, &ink, FALSE);

        g_autoptr(cairo_surface_t) source = cairo_image_surface_create_for_data(
            (guint8 *)above, CAIRO_FORMAT_ARGB32, COUNT, 1, sizeof above);
        g_autoptr(cairo_surface_t) target = cairo_image_surface_create_for_data(
            (guint8 *)theirs, CAIRO_FORMAT_ARGB32, COUNT, 1, sizeof theirs);
        cairo_t *cr = cairo_create(target);
        cairo_set_operator(cr, operators[mode]);
        cairo_set_source_surface(cr, source, 0, 0);
        cairo_paint(cr);
        cairo_destroy(cr);
        for (int i = 0; i < COUNT; i++)
            g_assert_cmpint(color_distance(ours[i], theirs[i]), <=, 2);
    }
}

FH_TEST(a_layer_blends_with_those_below)
{
    g_autofree char *below = scratch_layer("", 1, 1, "1");
    g_autoptr(FhMap) map = map_of_layer("", below, "mode='add'", "2");
    g_autoptr(cairo_surface_t) picture = picture_of(map, PLAIN);
    assert_pixel(picture, 8, 8, YELLOW);
}

FH_TEST(the_alpha_of_a_tint_fades_opaque_tiles)
{
    g_autoptr(FhMap) map = map_of_layer("", "", "tintcolor='#80ff0000'", "4");
    g_autoptr(cairo_surface_t) picture = picture_of(map, PLAIN);
    assert_pixel(picture, 8, 8, 0x80800000);
}

FH_TEST(parallax_follows_the_view_only_when_asked)
{
    g_autoptr(FhMap) map =
        map_of_layer("parallaxoriginx='4'", "", "parallaxx='0.5' parallaxy='0'", "1");
    g_autoptr(cairo_surface_t) still = picture_of(map, (FhRenderOptions){.view_center = {20, 30}});
    assert_inked(still, (FhRect){8, 8, 8, 8});
    g_autoptr(cairo_surface_t) moved =
        picture_of(map, (FhRenderOptions){.parallax = TRUE, .view_center = {20, 30}});
    assert_inked(moved, (FhRect){20, 38, 8, 8});
}

FH_TEST(animations_tell_when_they_next_change)
{
    g_autoptr(FhMap) map = map_of_layer("", "", "", "6");
    g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
    g_autoptr(cairo_surface_t) picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 16, 16);
    FhRenderOptions options = {.scale = 1, .time_ms = 249};
    g_assert_cmpint(fh_render(renderer, &options, picture, 0, 0), ==, 250);
    assert_pixel(picture, 8, 8, RED);
    options.time_ms = 250;
    g_assert_cmpint(fh_render(renderer, &options, picture, 0, 0), ==, 300);
    assert_pixel(picture, 8, 8, GREEN);
    g_assert_cmpint(fh_render(renderer, &options, picture, 100, 0), ==, FH_NEVER);
    options.time_ms = 200;
    for (int again = 0; again < 2; again++)
        g_assert_cmpint(fh_render(renderer, &options, picture, 0, 0), ==, 250);
    assert_pixel(picture, 8, 8, RED);
}

FH_TEST(a_renderer_that_has_drawn_a_tile_follows_changes_to_its_tileset)
{
    g_autoptr(FhMap) map = map_of_layer("", "", "", "1");
    g_autoptr(FhRenderer) renderer = fh_renderer_new_watching(map);
    const FhRect area = {0, 0, 32, 16};
    g_autoptr(cairo_surface_t) before = picture_by(renderer, PLAIN, area);
    assert_inked(before, (FhRect){8, 8, 8, 8});
    FhNode *offset = fh_node_add(NULL, FH_TAG_TILE_OFFSET, "x", "5", "y", "0", NULL);
    fh_map_place_node(map, offset, &map->tilesets[0].tileset->node, NULL);
    g_autoptr(cairo_surface_t) after = picture_by(renderer, PLAIN, area);
    assert_inked(after, (FhRect){13, 8, 8, 8});
}

static gboolean is_second(const FhObject *object, gpointer data)
{
    return object->id == 2;
}

FH_TEST(options_choose_and_dim_what_is_drawn)
{
    g_autoptr(FhMap) map = map_of_layer(
        "",
        "<objectgroup><object id='1' gid='2' x='0' y='8'/><object id='2' gid='2' x='16' y='8'/>"
        "<object id='3' x='30' y='30' width='9' height='9'/></objectgroup><imagelayer visible='0' "
        "offsety='50'><image source='sheet.png'/></imagelayer>",
        "", "1");
    FhLayer *objects = fh_layer_next(map->root, NULL);
    FhLayer *hidden = fh_layer_next(map->root, objects);
    g_autoptr(cairo_surface_t) chosen = picture_of(
        map,
        (FhRenderOptions){.hide_shapes = TRUE, .skip_object = is_second, .highlighted = objects});
    assert_inked(chosen, (FhRect){0, 0, 16, 16});
    assert_pixel(chosen, 0, 0, GREEN);
    assert_pixel(chosen, 8, 8, 0x4b4b0000);
    g_autoptr(cairo_surface_t) alone = picture_of(map, (FhRenderOptions){.only = hidden});
    assert_inked(alone, (FhRect){0, 50, 40, 8});
}

static void draw_blue_box(cairo_t *cr, gpointer data)
{
    cairo_set_source_rgb(cr, 0, 0, 1);
    cairo_rectangle(cr, 10, 10, 2, 2);
    cairo_fill(cr);
}

FH_TEST(an_overlay_is_drawn_last_in_map_pixels)
{
    g_autoptr(FhMap) map = map_of_layer("", "", "", "1");
    g_autoptr(cairo_surface_t) picture =
        picture_of(map, (FhRenderOptions){2, {4, 6}, .overlay = draw_blue_box});
    assert_pixel(picture, 11, 8, RED);
    assert_pixel(picture, 12, 8, BLUE);
    assert_pixel(picture, 15, 11, BLUE);
}

FH_TEST(far_views_show_average_colours)
{
    g_autoptr(FhMap) map = map_of_layer("", "", "", "5");
    g_autoptr(cairo_surface_t) picture =
        picture_of(map, (FhRenderOptions){.scale = 0.125, .smooth = TRUE});
    assert_inked(picture, (FhRect){1, 1, 1, 1});
    assert_pixel(picture, 1, 1, 0xff808040);
}

FH_TEST(whatever_is_missing_has_a_placeholder)
{
    g_autofree char *damaged = fh_test_write("damaged.png", "not a picture");
    static const char *const bodies[] = {
        "<objectgroup><object gid='7' x='8' y='16'/></objectgroup>",
        "<objectgroup><object template='gone.tx' x='8' y='16'/></objectgroup>",
        "<imagelayer offsetx='8' offsety='8'><image source='gone.png'/></imagelayer>",
        "<imagelayer offsetx='8' offsety='8'><image source='damaged.png' width='8' height='8'/>"
        "</imagelayer>",
    };
    for (guint i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autoptr(FhMap) map = scratch_map("", bodies[i]);
        g_autoptr(cairo_surface_t) picture =
            picture_of(map, (FhRenderOptions){.mark_missing_images = TRUE});
        assert_inked(picture, (FhRect){8, 8, 8, 8});
    }
    g_autoptr(FhMap) map =
        map_of_layer("", "<tileset firstgid='10' source='gone.tsx'/>", "", "7,12");
    g_autoptr(cairo_surface_t) picture = picture_of(map, PLAIN);
    assert_inked(picture, (FhRect){8, 8, 16, 8});
}

FH_TEST(a_capsule_has_round_ends_and_straight_sides)
{
    g_autoptr(cairo_surface_t) picture =
        picture_of_objects("<object x='4' y='10' width='56' height='20'><capsule/></object>");
    assert_pixel(picture, 16, 9, RED);
    assert_pixel(picture, 48, 9, RED);
    assert_pixel(picture, 4, 10, 0);
    assert_pixel(picture, 30, 20, 0x32320000);
}

FH_TEST(an_object_has_its_own_opacity)
{
    g_autoptr(cairo_surface_t) picture =
        picture_of_objects("<object gid='3' y='8' opacity='0.5'/>");
    assert_pixel(picture, 0, 0, 0x7f00007f);
}

static FhRect text_area(const char *attributes, const char *text)
{
    g_autofree char *object = g_strdup_printf(
        "<object x='4' y='4' width='56' height='56'><text pixelsize='12' %s>%s</text></object>",
        attributes, text);
    g_autoptr(cairo_surface_t) picture = picture_of_objects(object);
    return inked_area(picture);
}

FH_TEST(text_is_aligned_wrapped_and_clipped)
{
    FhRect first = text_area("", "HH");
    g_assert_true(first.x < 8 && first.y < 12 && first.height > 6 && first.height < 13);
    FhRect middle = text_area("halign='center' valign='center'", "HH");
    g_assert_cmpint(abs(2 * middle.x + middle.width - 64), <=, 3);
    g_assert_cmpint(abs(2 * middle.y + middle.height - 64), <=, 4);
    FhRect last = text_area("halign='right' valign='bottom' wrap='1'", "HH");
    g_assert_true(last.x + last.width > 56 && last.y + last.height > 52);

    FhRect line = text_area("", "HHHH HHHH HHHH");
    /* Cairo 1.18 leaves a faint last row out of clipped text. */
    g_assert_true(abs(line.height - first.height) <= 1 && line.x + line.width <= 60);
    g_assert_cmpint(text_area("wrap='1'", "HHHH HHHH HHHH").height, >, 2 * first.height);
    g_assert_cmpint(text_area("underline='1'", "HH").height, >, first.height);
    g_assert_cmpint(text_area("", "&lt;b>H").width, >, first.width);
}

FH_TEST(one_tile_is_drawn_flipped_into_a_box)
{
    g_autoptr(FhMap) map = scratch_map("", "");
    g_autoptr(cairo_surface_t) picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 64, 64);
    cairo_t *cr = cairo_create(picture);
    fh_render_tile(cr, fh_map_tile(map, 5), FH_FLIP_H | FH_FLIP_D, (FhBounds){4, 4, 20, 20});
    cairo_destroy(cr);
    assert_inked(picture, (FhRect){4, 4, 16, 16});
    assert_pixel(picture, 4, 4, BLUE);
    assert_pixel(picture, 19, 4, RED);
    assert_pixel(picture, 19, 19, GREEN);
}

FH_TEST(the_frame_of_an_infinite_isometric_map_holds_all_its_cells)
{
    g_autofree char *layer = scratch_layer("", -40, 50, "1,1,1");
    g_autoptr(FhMap) map = scratch_map("orientation='isometric'", layer);
    FhBounds frame = fh_render_bounds(map);
    FhBounds cells = fh_cells_to_bounds(map, (FhRect){-40, 50, 3, 1});
    g_assert_true(frame.left <= cells.left && frame.right >= cells.right);
    g_assert_true(frame.top <= cells.top && frame.bottom >= cells.bottom);
    g_assert_cmpfloat(frame.right - frame.left, ==, 128);
}
