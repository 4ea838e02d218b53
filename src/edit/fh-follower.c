/* Keeps the toolbox true to the map: drops what is removed, renumbers the stamps when gids move,
 * and keeps what is slow to work out until it changes. */
#include "fh-layer-edits.h"
#include "fh-object-edits.h"
#include "fh-terrain.h"
#include "fh-tileset-edits.h"
#include "fh-tool.h"

/* Taking objects out of a selection one at a time is quadratic, so a larger one goes at once. */
enum {
    LARGEST_TRIMMED_SELECTION = 2000
};

/* How a tileset's tiles were numbered when the stamps were last made true. */
typedef struct {
    const FhNode *node; /* only compared */
    guint32 first_gid, columns;
} Numbering;

typedef struct FhFollower {
    GArray *numberings;
    FhLayer *neighbour;

    /* A node is moved by taking it out and putting it back, which must not lose the selection.
     * These may have been freed since, so they are only compared with nodes of the map. */
    const FhNode *removed;
    const FhLayer *layer_before;
    GHashTable *selected_before;

    GArray *references;
    FhTerrain *terrain;
    FhRect painted;
    gboolean painted_is_known;
} FhFollower;

static FhLayer *neighbour_of(const FhNode *node)
{
    FhLayer *other = fh_layer_beside((const FhLayer *)node, FALSE);
    other = other ? other : fh_layer_beside((const FhLayer *)node, TRUE);
    return other ? other : fh_node_as_layer(node->parent);
}

/* TRUE if any had been removed. */
static gboolean keep_linked(FhToolbox *toolbox, GPtrArray *nodes)
{
    guint kept = 0, count = nodes->len;
    for (guint i = 0; i < count; i++) {
        gpointer node = nodes->pdata[i];
        if (fh_node_is_linked(node)) {
            nodes->pdata[kept++] = node;
        } else {
            g_hash_table_remove(toolbox->selected, node);
            g_hash_table_add(toolbox->follower->selected_before, node);
        }
    }
    g_ptr_array_set_size(nodes, (int)kept);
    return kept < count;
}

static void drop_removed(FhToolbox *toolbox, FhNode *node)
{
    FhFollower *follower = toolbox->follower;
    follower->removed = node;
    follower->layer_before = toolbox->layer;
    g_hash_table_remove_all(follower->selected_before);
    if (node->tag == FH_TAG_OBJECT) {
        if (!g_hash_table_remove(toolbox->selected, node))
            return;
        g_hash_table_add(follower->selected_before, node);
        if (toolbox->objects->len > LARGEST_TRIMMED_SELECTION)
            fh_toolbox_select_objects(toolbox, NULL);
        g_ptr_array_remove(toolbox->objects, node);
        toolbox->news |= FH_TOOLBOX_SELECTION;
        return;
    }
    if (keep_linked(toolbox, toolbox->objects))
        toolbox->news |= FH_TOOLBOX_SELECTION;
    if (!keep_linked(toolbox, toolbox->layers))
        return;
    for (guint i = 0; i < toolbox->layers->len; i++)
        g_hash_table_add(follower->selected_before, toolbox->layers->pdata[i]);
    if (!toolbox->layers->len && follower->neighbour)
        g_ptr_array_add(toolbox->layers, follower->neighbour);
    if (!g_ptr_array_find(toolbox->layers, toolbox->layer, NULL))
        toolbox->layer = toolbox->layers->len ? toolbox->layers->pdata[0] : NULL;
    fh_toolbox_layers_changed(toolbox);
}

static void restore_layers(FhToolbox *toolbox)
{
    const FhFollower *follower = toolbox->follower;
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    FH_FOR_LAYERS (layer, toolbox->map->root)
        if (g_hash_table_contains(follower->selected_before, layer))
            g_ptr_array_add(layers, layer);
    if (!g_ptr_array_find(layers, follower->layer_before, NULL))
        return;
    toolbox->layer = (FhLayer *)follower->layer_before;
    g_ptr_array_set_size(toolbox->layers, 0);
    g_ptr_array_extend(toolbox->layers, layers, NULL, NULL);
    fh_toolbox_layers_changed(toolbox);
}

static void restore_selection(FhToolbox *toolbox, FhNode *top)
{
    if (top->tag != FH_TAG_OBJECT)
        restore_layers(toolbox);
    for (FhNode *node = top; node; node = fh_node_walk(top, node, fh_tag_is_layer(node->tag)))
        if (node->tag == FH_TAG_OBJECT &&
            g_hash_table_contains(toolbox->follower->selected_before, node) &&
            g_hash_table_add(toolbox->selected, node)) {
            g_ptr_array_add(toolbox->objects, node);
            toolbox->news |= FH_TOOLBOX_SELECTION;
        }
}

static void follow_node(FhToolbox *toolbox, FhNode *node)
{
    FhFollower *follower = toolbox->follower;
    if (!node->parent) {
        drop_removed(toolbox, node);
        return;
    }
    if (node == follower->removed && g_hash_table_size(follower->selected_before))
        restore_selection(toolbox, node);
    follower->removed = NULL;
    if (!toolbox->layer && fh_node_as_layer(node)) {
        toolbox->layer = fh_node_as_layer(node);
        g_ptr_array_add(toolbox->layers, node);
        fh_toolbox_layers_changed(toolbox);
    }
}

static Numbering numbering_of(const FhTilesetUse *use)
{
    return (Numbering){use->node, use->first_gid, use->tileset->sheet ? use->tileset->columns : 0};
}

/* A sheet's tile keeps its column and row. */
static guint32 renumbered(guint32 gid, Numbering old, Numbering now)
{
    guint32 id = gid - old.first_gid;
    if (!old.columns || !now.columns)
        return now.first_gid + id;
    guint32 column = id % old.columns, row = id / old.columns;
    return column < now.columns ? now.first_gid + row * now.columns + column : 0;
}

static guint32 follow_gid(guint32 gid, gpointer data)
{
    const FhToolbox *toolbox = data;
    const GArray *before = toolbox->follower->numberings;
    const Numbering *old = NULL;
    for (guint i = 0; i < before->len; i++) {
        const Numbering *other = &g_array_index(before, Numbering, i);
        if (other->first_gid <= gid && (!old || other->first_gid >= old->first_gid))
            old = other;
    }
    /* A tileset that is embedded or extracted is replaced by one with the same gids. */
    guint32 replaced = 0;
    for (guint i = 0; old && i < toolbox->map->tileset_count; i++) {
        Numbering now = numbering_of(&toolbox->map->tilesets[i]);
        if (now.node == old->node)
            return renumbered(gid, *old, now);
        if (now.first_gid == old->first_gid)
            replaced = gid;
    }
    return replaced;
}

static void follow_stamps(FhToolbox *toolbox)
{
    const FhMap *map = toolbox->map;
    GArray *before = toolbox->follower->numberings;
    gboolean same = before->len == map->tileset_count;
    for (guint i = 0; same && i < before->len; i++) {
        Numbering old = g_array_index(before, Numbering, i), now = numbering_of(&map->tilesets[i]);
        same = old.node == now.node && old.first_gid == now.first_gid && old.columns == now.columns;
    }
    if (same)
        return;
    for (int slot = 0; slot <= FH_STAMP_SLOTS; slot++) {
        GPtrArray *variations = toolbox->stamps[slot];
        for (guint i = variations->len; i-- > 0;) {
            FhStamp *stamp = fh_stamp_mapped(variations->pdata[i], follow_gid, toolbox);
            g_ptr_array_remove_index(variations, i);
            if (stamp)
                g_ptr_array_insert(variations, (int)i, stamp);
            toolbox->news |= FH_TOOLBOX_STAMP;
        }
    }
    g_array_set_size(before, map->tileset_count);
    for (guint i = 0; i < before->len; i++)
        g_array_index(before, Numbering, i) = numbering_of(&map->tilesets[i]);
}

/* The brush is ready as soon as the map has a tile. */
static void supply_stamp(FhToolbox *toolbox)
{
    guint32 gid = fh_toolbox_stamp(toolbox) ? 0 : fh_map_first_tile(toolbox->map);
    if (gid) {
        g_ptr_array_add(toolbox->stamps[0], fh_stamp_new(1, 1, &gid));
        toolbox->news |= FH_TOOLBOX_STAMP;
    }
}

static void follow_terrain(FhToolbox *toolbox)
{
    g_clear_pointer(&toolbox->follower->terrain, fh_terrain_free);
    const FhNode *tileset = fh_node_enclosing(toolbox->terrain, FH_TAG_TILESET);
    if (toolbox->terrain && !fh_tileset_use(toolbox->map, (const FhTileset *)tileset)) {
        toolbox->terrain = NULL;
        toolbox->news |= FH_TOOLBOX_TERRAIN;
    }
}

static void on_change(const FhChange *change, gpointer data)
{
    FhToolbox *toolbox = data;
    FhFollower *follower = toolbox->follower;
    if (change->kind == FH_CHANGE_CELLS) {
        follower->painted_is_known = FALSE;
        return;
    }
    if (!change->done) {
        if (change->kind == FH_CHANGE_LAYERS && change->subject->parent)
            follower->neighbour = neighbour_of(change->subject);
        return;
    }
    /* A drag only moves things, and must not pay for finding the references again. */
    if (!toolbox->depth || !toolbox->editing || !change->subject->parent || !toolbox->dragged ||
        !toolbox->tool->behaviour->only_moves)
        g_clear_pointer(&follower->references, g_array_unref);
    if (!toolbox->depth && change->kind != FH_CHANGE_MAP_PROPERTIES)
        toolbox->state_is_stale = TRUE;

    fh_toolbox_enter(toolbox);
    if (change->kind == FH_CHANGE_OBJECT || change->kind == FH_CHANGE_LAYERS)
        follow_node(toolbox, change->subject);
    if (change->kind == FH_CHANGE_MAP || change->kind == FH_CHANGE_LAYERS)
        follower->painted_is_known = FALSE;
    if (change->kind == FH_CHANGE_MAP || change->kind == FH_CHANGE_TILESET) {
        follow_terrain(toolbox);
        follow_stamps(toolbox);
        supply_stamp(toolbox);
    }
    if (change->kind == FH_CHANGE_MAP)
        fh_toolbox_select_region(toolbox, FH_REGION_REPLACE, toolbox->region);
    fh_toolbox_exit(toolbox, 0);
}

void fh_follower_start(FhToolbox *toolbox)
{
    FhFollower *follower = toolbox->follower = g_new0(FhFollower, 1);
    follower->numberings = g_array_new(FALSE, FALSE, sizeof(Numbering));
    follower->selected_before = g_hash_table_new(NULL, NULL);
    follow_stamps(toolbox);
    fh_map_watch(toolbox->map, on_change, toolbox);
}

void fh_follower_stop(FhToolbox *toolbox)
{
    FhFollower *follower = toolbox->follower;
    fh_map_unwatch(toolbox->map, on_change, toolbox);
    g_array_unref(follower->numberings);
    g_hash_table_unref(follower->selected_before);
    g_clear_pointer(&follower->references, g_array_unref);
    fh_terrain_free(follower->terrain);
    g_free(follower);
}

static void add_references(GArray *references, const FhMap *map, const FhObject *object)
{
    const FhNode *top = fh_node_child(&object->node, FH_TAG_PROPERTIES);
    for (const FhNode *node = top; node; node = fh_node_walk(top, node, TRUE)) {
        if (!fh_node_is_reference(node))
            continue;
        FhReference reference = {object, fh_map_find_object(map, fh_node_int(node, "value", 0))};
        if (reference.to && reference.to != object)
            g_array_append_val(references, reference);
    }
}

const GArray *fh_follower_references(FhToolbox *toolbox)
{
    FhFollower *follower = toolbox->follower;
    if (!follower->references) {
        follower->references = g_array_new(FALSE, FALSE, sizeof(FhReference));
        FH_FOR_LAYERS (layer, toolbox->map->root)
            FH_FOR_OBJECTS (object, &layer->node)
                add_references(follower->references, toolbox->map, object);
    }
    return follower->references;
}

FhTerrain *fh_follower_terrain(FhToolbox *toolbox)
{
    FhFollower *follower = toolbox->follower;
    if (follower->terrain && follower->terrain->set->node != toolbox->terrain)
        g_clear_pointer(&follower->terrain, fh_terrain_free);
    if (!follower->terrain && toolbox->terrain)
        follower->terrain = fh_terrain_new(toolbox->map, toolbox->terrain);
    return follower->terrain;
}

FhRect fh_follower_extent(FhToolbox *toolbox)
{
    FhFollower *follower = toolbox->follower;
    const FhMap *map = toolbox->map;
    if (!map->infinite)
        return fh_grid_limits(map);
    if (!follower->painted_is_known)
        follower->painted = fh_map_cell_bounds(map);
    follower->painted_is_known = TRUE;
    FhRect extent = fh_rect_union(follower->painted, (FhRect){0, 0, map->width, map->height});
    return fh_rect_union(extent, fh_region_bounds(toolbox->region));
}
