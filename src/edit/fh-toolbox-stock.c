/* What the tools place: the stamp, the terrain, the object class and the template. */
#include "fh-object-edits.h"
#include "fh-tool.h"
#include "fh-wang.h"

static gboolean tool_is(const FhToolbox *toolbox, const char *id)
{
    return g_str_equal(toolbox->tool->id, id);
}

static FhStamp *first_of(const GPtrArray *variations)
{
    return variations->len ? variations->pdata[0] : NULL;
}

FhStamp *fh_toolbox_stamp(const FhToolbox *toolbox)
{
    return first_of(toolbox->stamps[0]);
}

FhStamp *fh_toolbox_saved_stamp(const FhToolbox *toolbox, int slot)
{
    g_return_val_if_fail(slot >= 1 && slot <= FH_STAMP_SLOTS, NULL);
    return first_of(toolbox->stamps[slot]);
}

void fh_toolbox_set_stamp(FhToolbox *toolbox, FhStamp *stamp)
{
    g_autoptr(FhStamp) kept = stamp ? fh_stamp_ref(stamp) : NULL;
    fh_toolbox_enter(toolbox);
    g_ptr_array_set_size(toolbox->stamps[0], 0);
    if (stamp) {
        g_ptr_array_add(toolbox->stamps[0], fh_stamp_ref(stamp));
        fh_toolbox_set_option(toolbox, FH_OPTION_TERRAIN_FILL, FALSE);
        gboolean on_objects = toolbox->layer && toolbox->layer->node.tag == FH_TAG_OBJECT_LAYER;
        if (on_objects && stamp->width == 1 && stamp->height == 1)
            fh_toolbox_set_tool(toolbox, "insert-tile");
        else if (!(toolbox->tool->options & FH_OPTION_RANDOM))
            fh_toolbox_set_tool(toolbox, "brush");
    }
    fh_toolbox_exit(toolbox, FH_TOOLBOX_STAMP);
}

FhNode *fh_toolbox_terrain(const FhToolbox *toolbox, int *color)
{
    if (color)
        *color = toolbox->terrain_color;
    return toolbox->terrain;
}

void fh_toolbox_set_terrain(FhToolbox *toolbox, FhNode *set, int color)
{
    fh_toolbox_enter(toolbox);
    toolbox->terrain = set;
    toolbox->terrain_color = color;
    if (set && (toolbox->tool->options & FH_OPTION_TERRAIN_FILL))
        fh_toolbox_set_option(toolbox, FH_OPTION_TERRAIN_FILL, TRUE);
    else if (set && !tool_is(toolbox, "terrain"))
        fh_toolbox_set_tool(toolbox, "terrain");
    fh_toolbox_exit(toolbox, FH_TOOLBOX_TERRAIN);
}

static void set_text(FhToolbox *toolbox, char **field, const char *text, const char *tool)
{
    fh_toolbox_enter(toolbox);
    g_autofree char *before = *field;
    *field = g_strdup(text);
    if (text)
        fh_toolbox_set_tool(toolbox, tool);
    fh_toolbox_exit(toolbox, FH_TOOLBOX_STAMP);
}

const char *fh_toolbox_object_class(const FhToolbox *toolbox)
{
    return toolbox->object_class;
}

void fh_toolbox_set_object_class(FhToolbox *toolbox, const char *name)
{
    set_text(toolbox, &toolbox->object_class, name, "insert-class");
}

const char *fh_toolbox_template(const FhToolbox *toolbox)
{
    return toolbox->template_path;
}

gboolean fh_toolbox_set_template(FhToolbox *toolbox, const char *path, GError **error)
{
    if (path && !fh_template_load(toolbox->map, path, error))
        return FALSE;
    set_text(toolbox, &toolbox->template_path, path, "insert-template");
    return TRUE;
}

/* How well a layer suits the first click. */
typedef struct {
    FhLayer *layer;
    gint64 solid, filled;
    guint32 commonest;
} Tally;

static Tally tally_layer(const FhMap *map, FhLayer *layer, FhSolidTest is_solid, gpointer data)
{
    /* Gids past the table's end are counted together, as its last. */
    enum {
        COUNTED_GIDS = 1 << 16
    };
    g_autofree guint32 *counts = g_new0(guint32, COUNTED_GIDS + 1);
    g_autoptr(GArray) chunks = fh_cells_chunks(layer->cells);
    /* A sample of a huge layer tells as much, and keeps opening quick. */
    guint stride = (chunks->len / 512) | 1;
    guint32 highest = 0;
    for (guint i = 0; i < chunks->len; i += stride) {
        const guint32 *gids = g_array_index(chunks, FhChunk, i).gids;
        for (int cell = 0; cell < FH_CHUNK_AREA; cell++) {
            guint32 gid = MIN(gids[cell] & FH_GID_MASK, COUNTED_GIDS);
            counts[gid]++;
            highest = MAX(highest, gid);
        }
    }
    Tally tally = {.layer = layer};
    for (guint32 gid = 1; gid <= highest; gid++) {
        if (!counts[gid])
            continue;
        tally.filled += (gint64)counts[gid] * stride;
        if (gid == COUNTED_GIDS)
            continue;
        if (is_solid && is_solid(layer, gid, data))
            tally.solid += (gint64)counts[gid] * stride;
        if (fh_map_tile(map, gid) && (!tally.commonest || counts[gid] > counts[tally.commonest]))
            tally.commonest = gid;
    }
    return tally;
}

guint32 fh_map_first_tile(const FhMap *map)
{
    for (guint i = 0; i < map->tileset_count; i++)
        if (map->tilesets[i].tileset->tile_count)
            return fh_map_gid(map, &map->tilesets[i].tileset->tiles[0]);
    return 0;
}

/* The set that the tile is in, else the map's first. */
static void choose_terrain(FhToolbox *toolbox, const FhTile *tile)
{
    for (guint i = 0; i < toolbox->map->tileset_count; i++) {
        g_autoptr(GPtrArray) nodes = fh_tileset_wang_sets(toolbox->map->tilesets[i].tileset);
        for (guint n = 0; n < nodes->len; n++) {
            g_autoptr(FhWangSet) set = fh_wang_set_read(nodes->pdata[n]);
            int color = 0;
            for (int place = 0; tile && tile->tileset == set->tileset && place < 8; place++)
                color = MAX(color, fh_wang_set_id(set, tile->id).at[place]);
            if (set->colors->len && (color || !toolbox->terrain)) {
                toolbox->terrain = set->node;
                toolbox->terrain_color = MAX(color, 1);
            }
            if (color)
                return;
        }
    }
}

void fh_toolbox_get_ready(FhToolbox *toolbox, FhSolidTest is_solid, gpointer data)
{
    Tally best = {0};
    FH_FOR_LAYERS (layer, toolbox->map->root) {
        if (layer->node.tag != FH_TAG_TILE_LAYER || fh_layer_obstacle(layer))
            continue;
        Tally tally = tally_layer(toolbox->map, layer, is_solid, data);
        if (!best.layer || tally.solid > best.solid ||
            (tally.solid == best.solid && tally.filled > best.filled))
            best = tally;
    }
    fh_toolbox_enter(toolbox);
    fh_toolbox_set_layer(toolbox, best.layer);
    guint32 gid = best.commonest ? best.commonest : fh_map_first_tile(toolbox->map);
    g_ptr_array_set_size(toolbox->stamps[0], 0);
    if (gid)
        g_ptr_array_add(toolbox->stamps[0], fh_stamp_new(1, 1, &gid));
    choose_terrain(toolbox, fh_map_tile(toolbox->map, gid));
    fh_toolbox_exit(toolbox, FH_TOOLBOX_STAMP | FH_TOOLBOX_TERRAIN);
}
