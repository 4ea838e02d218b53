/* Collision shapes of tiles on an isometric grid, which are stored unprojected. */
#include "desk.h"

static FhTileset *add_blocks(Desk *desk)
{
    g_autofree char *path =
        fh_test_write("blocks.tsx", "<tileset name='blocks' tilewidth='16' tileheight='16'>"
                                    "<tileoffset x='0' y='4'/>"
                                    "<grid orientation='isometric' width='16' height='8'/>"
                                    "<image source='extra.png'/></tileset>");
    return fh_edit_add_tileset_file(desk->history, path, NULL);
}

static void assert_outline(const FhTileset *tileset, const char *expected)
{
    const FhTile *tile = fh_tileset_tile(tileset, 0);
    const FhObject *shape = (const FhObject *)fh_node_child(fh_tile_shapes(tile), FH_TAG_OBJECT);
    g_autoptr(GArray) outline = fh_tile_shape_outline(tile, shape);
    g_autofree char *text = fh_points_text((const FhPoint *)outline->data, outline->len);
    g_assert_cmpstr(text, ==, expected);
}

FH_TEST(presets_divide_the_cell_that_an_isometric_tile_stands_on)
{
    g_autoptr(Desk) desk = desk_new(ISOMETRIC);
    FhTileset *blocks = add_blocks(desk);
    const FhShapePreset *full = &fh_shape_presets()[1], *one_way = &fh_shape_presets()[2];
    fh_edit_tile_preset(desk->history, blocks, 0, one_way);
    fh_edit_tile_preset(desk->history, blocks, 0, full);
    assert_outline(blocks, "8,4 16,8 8,12 0,8");
    g_assert_null(fh_property_find(fh_tileset_tile(blocks, 0)->node, "collision"));
}

FH_TEST(an_isometric_trace_lies_on_its_pixels)
{
    g_autoptr(Desk) desk = desk_new(ISOMETRIC);
    FhTileset *blocks = add_blocks(desk);
    guint8 alpha[16 * 16] = {0};
    for (int y = 4; y < 16; y++)
        memset(&alpha[y * 16 + 2], 255, 8);
    g_assert_true(fh_edit_tile_shapes_from_alpha(desk->history, blocks, 0, alpha));
    assert_outline(blocks, "10,4 10,16 2,16 2,4");
}
