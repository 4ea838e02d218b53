#include "fh-stamp-shelf.h"

#include "fh-clip.h"
#include "fh-tool.h"

enum {
    MOST_STAMPS = 200,
    MOST_CELLS = 256 * 256, /* in a layer; a larger stamp lasts only as long as its map */
};

/* Where a stamp's tileset was in its own map, and where it is in this one. */
typedef struct {
    guint32 first_gid, span, first_gid_here;
} Move;

static GVariant *pack_stamp(const FhStamp *stamp)
{
    GVariantBuilder layers = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(msau)"));
    gsize count = (gsize)stamp->width * stamp->height;
    g_autofree guint32 *gids = g_new(guint32, count);
    for (guint i = 0; i < stamp->layers->len; i++) {
        for (int y = 0; y < stamp->height; y++)
            fh_cells_read_row(fh_stamp_cells(stamp, i), 0, y, stamp->width,
                              gids + (gsize)y * stamp->width);
        g_variant_builder_add(
            &layers, "(ms@au)", g_array_index(stamp->layers, FhStampLayer, i).name,
            g_variant_new_fixed_array(G_VARIANT_TYPE_UINT32, gids, count, sizeof *gids));
    }
    return g_variant_new("(qqba(msau))", stamp->width, stamp->height, stamp->from_odd_line,
                         &layers);
}

static FhStamp *unpack_stamp(GVariant *packed)
{
    guint16 width, height;
    gboolean from_odd_line;
    g_autoptr(GVariantIter) layers = NULL;
    g_variant_get(packed, "(qqba(msau))", &width, &height, &from_odd_line, &layers);
    FhStamp *stamp = fh_stamp_new(width, height, NULL);
    stamp->from_odd_line = from_odd_line;
    const char *name;
    for (GVariant *array; g_variant_iter_loop(layers, "(m&s@au)", &name, &array);) {
        gsize count;
        const guint32 *gids = g_variant_get_fixed_array(array, &count, sizeof *gids);
        FhCells *cells = fh_stamp_add_layer(stamp, name);
        for (int y = 0; count && count == (gsize)width * height && y < height; y++)
            fh_cells_write_row(cells, 0, y, width, gids + (gsize)y * width);
    }
    return stamp;
}

typedef struct {
    const FhMap *map;
    GHashTable *uses;
} Census;

static guint32 note_tileset(guint32 gid, gpointer data)
{
    const Census *census = data;
    const FhTilesetUse *use = fh_map_tileset_of(census->map, gid);
    if (use)
        g_hash_table_add(census->uses, (gpointer)use);
    return use ? gid : 0;
}

/* NULL if the slot has nothing to keep. */
static GVariant *pack_slot(const FhToolbox *toolbox, int slot)
{
    g_autoptr(GHashTable) uses = g_hash_table_new(NULL, NULL);
    g_auto(GVariantBuilder) variations = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(qqba(msau))"));
    for (guint i = 0; i < toolbox->stamps[slot]->len; i++) {
        const FhStamp *stamp = toolbox->stamps[slot]->pdata[i];
        if ((gint64)stamp->width * stamp->height > MOST_CELLS ||
            MAX(stamp->width, stamp->height) > G_MAXUINT16)
            return NULL;
        g_autoptr(FhStamp) known =
            fh_stamp_mapped(stamp, note_tileset, &(Census){toolbox->map, uses});
        if (known)
            g_variant_builder_add_value(&variations, pack_stamp(known));
    }
    if (!g_hash_table_size(uses))
        return NULL;
    GVariantBuilder tilesets = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(ayuu)"));
    for (guint i = 0; i < toolbox->map->tileset_count; i++) {
        const FhTilesetUse *use = &toolbox->map->tilesets[i];
        g_autofree char *identity =
            g_hash_table_contains(uses, use) ? fh_tileset_identity(use->tileset) : NULL;
        if (identity)
            g_variant_builder_add(&tilesets, "(^ayuu)", identity, use->first_gid,
                                  fh_tileset_span(use->tileset));
    }
    return g_variant_new("(ia(ayuu)a(qqba(msau)))", slot, &tilesets, &variations);
}

/* From the identity of each of the map's tilesets to its FhTilesetUse. */
static GHashTable *index_tilesets(const FhMap *map)
{
    GHashTable *uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = map->tileset_count; i-- > 0;)
        g_hash_table_insert(uses, fh_tileset_identity(map->tilesets[i].tileset),
                            (gpointer)&map->tilesets[i]);
    return uses;
}

/* The entry's Moves; NULL unless it has a slot, and the map has all of its tilesets. */
static GArray *suit(GVariant *entry, GHashTable *uses, int *slot)
{
    g_autoptr(GVariantIter) tilesets = NULL;
    g_variant_get(entry, "(ia(ayuu)*)", slot, &tilesets, NULL);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    const char *identity;
    Move move;
    while (g_variant_iter_next(tilesets, "(^&ayuu)", &identity, &move.first_gid, &move.span)) {
        const FhTilesetUse *use = g_hash_table_lookup(uses, identity);
        if (!use)
            return NULL;
        move.first_gid_here = use->first_gid;
        move.span = MIN(move.span, fh_tileset_span(use->tileset));
        g_array_append_val(moves, move);
    }
    return *slot >= 1 && *slot <= FH_STAMP_SLOTS ? g_steal_pointer(&moves) : NULL;
}

static guint32 moved(guint32 gid, gpointer data)
{
    const GArray *moves = data;
    for (guint i = moves->len; i-- > 0;) {
        Move move = g_array_index(moves, Move, i);
        if (gid >= move.first_gid && gid - move.first_gid < move.span)
            return gid - move.first_gid + move.first_gid_here;
    }
    return 0;
}

GVariant *fh_shelf_with_stamps(GVariant *shelf, const FhToolbox *toolbox)
{
    GVariantBuilder result = G_VARIANT_BUILDER_INIT(FH_SHELF_TYPE);
    int count = 0;
    for (int slot = 1; slot <= FH_STAMP_SLOTS; slot++) {
        GVariant *entry = pack_slot(toolbox, slot);
        if (entry)
            g_variant_builder_add_value(&result, entry);
        count += entry != NULL;
    }
    g_autoptr(GHashTable) uses = index_tilesets(toolbox->map);
    for (gsize i = 0; i < g_variant_n_children(shelf) && count < MOST_STAMPS; i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(shelf, i);
        int slot;
        g_autoptr(GArray) moves = suit(entry, uses, &slot);
        if (moves && toolbox->stamps[slot]->len)
            continue;
        g_variant_builder_add_value(&result, entry);
        count++;
    }
    return g_variant_builder_end(&result);
}

void fh_toolbox_take_stamps(FhToolbox *toolbox, GVariant *shelf)
{
    g_autoptr(GHashTable) uses = index_tilesets(toolbox->map);
    guint taken = 0;
    fh_toolbox_enter(toolbox);
    for (gsize i = 0; i < g_variant_n_children(shelf); i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(shelf, i);
        int slot;
        g_autoptr(GArray) moves = suit(entry, uses, &slot);
        if (!moves || taken >> slot & 1)
            continue;
        taken |= 1U << slot;
        g_ptr_array_set_size(toolbox->stamps[slot], 0);
        g_autoptr(GVariant) variations = g_variant_get_child_value(entry, 2);
        for (gsize n = 0; n < g_variant_n_children(variations); n++) {
            g_autoptr(GVariant) packed = g_variant_get_child_value(variations, n);
            g_autoptr(FhStamp) as_saved = unpack_stamp(packed);
            FhStamp *stamp = fh_stamp_mapped(as_saved, moved, moves);
            if (stamp)
                g_ptr_array_add(toolbox->stamps[slot], stamp);
        }
    }
    fh_toolbox_exit(toolbox, taken ? FH_TOOLBOX_STAMP : 0);
}
