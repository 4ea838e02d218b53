#include "fh-gids.h"

#include "fh-object-edits.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

void fh_map_each_gid(const FhMap *map, FhGidMapping visit, gpointer data)
{
    FH_FOR_LAYERS (layer, map->root) {
        FH_FOR_OBJECTS (object, &layer->node)
            fh_gid_mapped(fh_node_gid(&object->node, "gid"), visit, data);
        g_autoptr(GArray) chunks = layer->cells ? fh_cells_chunks(layer->cells) : NULL;
        for (guint i = 0; chunks && i < chunks->len; i++)
            for (int cell = 0; cell < FH_CHUNK_AREA; cell++)
                fh_gid_mapped(g_array_index(chunks, FhChunk, i).gids[cell], visit, data);
    }
}

static void edit_cell_gids(FhHistory *history, FhLayer *layer, FhGidMapping mapping, gpointer data)
{
    g_autoptr(FhRegion) filled = fh_region_of_cells(layer->cells);
    FH_FOR_SPANS (span, filled) {
        g_autofree guint32 *gids = g_new(guint32, span->width);
        fh_cells_read_row(layer->cells, span->x, span->y, span->width, gids);
        for (int i = 0; i < span->width; i++)
            gids[i] = fh_gid_mapped(gids[i], mapping, data);
        fh_edit_row(history, layer, span->x, span->y, span->width, gids);
    }
}

void fh_edit_gids(FhHistory *history, FhGidMapping mapping, gpointer data)
{
    FH_FOR_LAYERS (layer, fh_history_map(history)->root) {
        if (layer->cells)
            edit_cell_gids(history, layer, mapping, data);
        g_autoptr(GPtrArray) objects = fh_layer_objects(layer);
        for (guint i = 0; i < objects->len; i++) {
            FhNode *node = objects->pdata[i];
            guint32 gid = fh_node_gid(node, "gid"), mapped = fh_gid_mapped(gid, mapping, data);
            if (mapped != gid && mapped)
                fh_edit_number(history, node, "gid", mapped);
            else if (mapped != gid)
                fh_edit_remove(history, node);
        }
    }
}

static guint32 note_highest(guint32 gid, gpointer data)
{
    guint32 *highest = data;
    *highest = MAX(*highest, gid);
    return gid;
}

gboolean fh_map_next_first_gid(const FhMap *map, guint32 span, guint32 *first_gid, GError **error)
{
    guint32 highest = 0;
    fh_map_each_gid(map, note_highest, &highest);
    guint64 next = highest + 1;
    for (guint i = 0; i < map->tileset_count; i++)
        next = MAX(next, (guint64)map->tilesets[i].first_gid +
                             MAX(fh_tileset_span(map->tilesets[i].tileset), 1));
    *first_gid = (guint32)next;
    return next + span <= FH_GID_MASK ||
           fh_node_fail(map->root, error, FH_ERROR_TOO_LARGE,
                        _("the map has no tile numbers left; remove a tileset first"));
}

/* The first gid of the tileset after this one; 0 for the last. */
static guint32 following_gid(const FhMap *map, guint32 first_gid)
{
    guint32 following = 0;
    for (guint i = 0; i < map->tileset_count; i++) {
        guint32 other = map->tilesets[i].first_gid;
        if (other > first_gid && (!following || other < following))
            following = other;
    }
    return following;
}

typedef struct {
    guint32 from, by;
} Rise;

static guint32 risen(guint32 gid, gpointer data)
{
    const Rise *rise = data;
    return gid >= rise->from ? gid + rise->by : gid;
}

static int compare_highest_first(gconstpointer first, gconstpointer second)
{
    guint32 a = ((const FhTilesetUse *)first)->first_gid;
    guint32 b = ((const FhTilesetUse *)second)->first_gid;
    return (a < b) - (a > b);
}

void fh_edit_make_room(FhHistory *history, FhTileset *tileset, guint32 span)
{
    const FhMap *map = fh_history_map(history);
    const FhTilesetUse *use = fh_tileset_use(map, tileset);
    guint32 following = use ? following_gid(map, use->first_gid) : 0, unused = 0;
    if (!following || following - use->first_gid >= span)
        return;
    Rise rise = {following, span - (following - use->first_gid)};
    if (!fh_map_next_first_gid(map, rise.by, &unused, NULL))
        return;
    /* From the top down, so that the tilesets keep their order at every moment. */
    g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(FhTilesetUse));
    g_array_append_vals(uses, map->tilesets, map->tileset_count);
    g_array_sort(uses, compare_highest_first);
    fh_history_begin(history, _("Make room for tiles"));
    for (guint i = 0; i < uses->len; i++) {
        FhTilesetUse later = g_array_index(uses, FhTilesetUse, i);
        fh_edit_number(history, later.node, "firstgid", risen(later.first_gid, &rise));
    }
    fh_edit_gids(history, risen, &rise);
    fh_history_commit(history);
}

typedef struct {
    const FhMap *map;
    const FhTileset *tileset;
    FhIdMapping mapping;
    gpointer data;
} Renumbering;

static guint32 renumbered(guint32 gid, gpointer data)
{
    const Renumbering *how = data;
    const FhTilesetUse *use = fh_map_tileset_of(how->map, gid);
    if (!use || use->tileset != how->tileset)
        return gid;
    gint64 id = how->mapping(gid - use->first_gid, how->data);
    return id < 0 ? 0 : use->first_gid + (guint32)id;
}

static void renumber_templates(FhHistory *history, const Renumbering *how)
{
    g_autoptr(GPtrArray) documents = fh_map_documents(how->map);
    for (guint i = 0; i < documents->len; i++)
        FH_FOR_OBJECTS (object, fh_document_root(documents->pdata[i])) {
            const FhTile *tile = object->tile;
            gint64 id =
                tile && tile->tileset == how->tileset ? how->mapping(tile->id, how->data) : -1;
            if (id >= 0)
                fh_edit_number(history, &object->node, "gid",
                               (guint32)(object->gid - tile->id + id));
        }
}

/* The attribute that holds the id of a tile, in the nodes that have one. */
static const char *tile_id_attr(const FhNode *node)
{
    if (node->tag == FH_TAG_FRAME || node->tag == FH_TAG_WANG_TILE)
        return "tileid";
    gboolean has_icon = node->tag == FH_TAG_WANG_SET || node->tag == FH_TAG_WANG_COLOR ||
                        node->tag == FH_TAG_TERRAIN;
    return has_icon && fh_node_int(node, "tile", -1) >= 0 ? "tile" : NULL;
}

static void renumber_mentions(FhHistory *history, FhNode *top, const Renumbering *how)
{
    for (FhNode *node = top, *next; node; node = next) {
        const char *name = tile_id_attr(node);
        gint64 id = name ? how->mapping(fh_node_gid(node, name), how->data) : 0;
        gboolean goes = id < 0 && g_str_equal(name, "tileid");
        next = fh_node_walk(top, node, !goes);
        if (goes)
            fh_edit_remove(history, node);
        else if (name)
            fh_edit_number(history, node, name, (double)id);
    }
}

void fh_edit_tile_ids(FhHistory *history, FhTileset *tileset, FhIdMapping mapping,
                      void (*recut)(FhHistory *history, gpointer data), gpointer data)
{
    Renumbering how = {fh_history_map(history), tileset, mapping, data};
    renumber_templates(history, &how);
    fh_edit_gids(history, renumbered, &how);
    renumber_mentions(history, &tileset->node, &how);

    /* A tile's data is out of the tree while its id changes, so no two ever claim one tile. */
    g_autoptr(GPtrArray) tiles = g_ptr_array_new();
    FH_FOR_CHILDREN_OF_KIND (tile, &tileset->node, FH_TAG_TILE)
        if (mapping(fh_node_gid(tile, "id"), data) != fh_node_gid(tile, "id"))
            g_ptr_array_add(tiles, tile);
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    for (guint i = 0; i < tiles->len; i++) {
        g_ptr_array_add(places, ((FhNode *)tiles->pdata[i])->next);
        fh_edit_remove(history, tiles->pdata[i]);
    }
    if (recut)
        recut(history, data);
    FhNode *place = NULL;
    for (guint i = tiles->len; i-- > 0;) {
        FhNode *tile = tiles->pdata[i], *next = places->pdata[i];
        gint64 id = mapping(fh_node_gid(tile, "id"), data);
        place = !next || next->parent ? next : place;
        if (id < 0)
            continue;
        fh_edit_number(history, tile, "id", (double)id);
        fh_edit_insert(history, &tileset->node, tile, place);
    }
}
