/* The usual arrangements of a terrain's tiles in a sheet. */
#include "fh-wang.h"

#include <glib/gi18n.h>

/* clang-format off */
static const gint16 blob_12_by_4[] = {
    16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
    17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
     1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
     0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193,
};

static const gint16 blob_7_by_7[] = {
     0,   4,  92, 124, 116,  80,  -1,
    16,  20,  87, 223, 241,  21,  64,
    29, 117,  85,  71, 221, 125, 112,
    31, 253, 113,  28, 127, 247, 209,
    23, 199, 213,  95, 255, 245,  81,
     5,  84,  93, 119, 215, 193,  17,
    -1,   1,   7, 197,  69,  68,  65,
};

static const gint16 edges_4_by_4[] = {
    16, 20, 84, 80,
    17, 21, 85, 81,
     1,  5, 69, 65,
     0,  4, 68, 64,
};

static const gint16 block_and_strips_4_by_4[] = {
    20, 84, 80, 16,
    21, 85, 81, 17,
     5, 69, 65,  1,
     4, 68, 64,  0,
};

static const gint16 corners_4_by_4[] = {
     32,  10, 168,  40,
    136,  42, 170, 162,
      2, 130, 138, 160,
     -1,   8,  34, 128,
};
/* clang-format on */

static const FhWangLayout layouts[] = {
    {"blob-12x4", N_("47 tiles, 12 × 4"), FH_WANG_MIXED, 12, 4, blob_12_by_4},
    {"blob-7x7", N_("47 tiles, 7 × 7"), FH_WANG_MIXED, 7, 7, blob_7_by_7},
    {"corners-4x4", N_("16 tiles by corners"), FH_WANG_CORNER, 4, 4, corners_4_by_4},
    {"edges-4x4", N_("16 tiles by edges, strip on the left"), FH_WANG_EDGE, 4, 4, edges_4_by_4},
    {"block-4x4", N_("16 tiles by edges, strip on the right"), FH_WANG_EDGE, 4, 4,
     block_and_strips_4_by_4},
    {0},
};

const FhWangLayout *fh_wang_layouts(void)
{
    return layouts;
}

FhNode *fh_edit_add_wang_layout(FhHistory *history, FhTileset *tileset, const char *name,
                                const FhWangLayout *layout, guint32 first_tile)
{
    guint32 columns = (guint32)tileset->columns;
    if (!tileset->sheet || !columns || first_tile % columns + layout->columns > columns ||
        (guint64)first_tile + (guint64)(layout->rows - 1) * columns >= tileset->tile_count)
        return NULL;
    fh_history_begin(history, _("Add a terrain set"));
    FhNode *set = fh_edit_add_wang_set(history, tileset, name, layout->type);
    for (int i = 0; i < layout->columns * layout->rows; i++) {
        guint32 tile = first_tile + i / layout->columns * columns + i % layout->columns;
        int mask = layout->masks[i];
        FhWangId id;
        for (int place = 0; place < FH_WANG_PLACES; place++)
            id.at[place] = mask > 0 && (mask >> place & 1);
        fh_edit_wang_id(history, set, tile, id);
        /* The tile that joins nothing cannot be listed, and is known by being the icon. */
        if (mask == 0)
            fh_edit_number(history, fh_node_child(set, FH_TAG_WANG_COLOR), "tile", tile);
    }
    fh_history_commit(history);
    return set;
}
