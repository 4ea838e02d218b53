/* What flattening a layer keeps of its groups, and what it loses. */
#include "fh-planes.h"

#include <glib/gi18n-lib.h>

static void name_animation(FhExport *job, const FhTile *tile)
{
    if (tile->loop_ms)
        fh_export_lose(job, tile->node,
                       _("tile %u of “%s” is animated, and this format shows only its first frame"),
                       tile->id, tile->tileset->name);
}

static void name_cell_losses(FhExport *job, const FhLayer *layer, FhHolds holds)
{
    const GArray *cells = fh_export_distinct_cells(job, layer);
    for (guint i = 0; i < cells->len; i++) {
        FhFilledCell cell = g_array_index(cells, FhFilledCell, i);
        const FhTile *tile = fh_map_tile(job->map, cell.gid);
        if (!tile)
            fh_export_lose_tile(job, layer, cell.x, cell.y);
        else if (!(holds & FH_HOLDS_ANIMATION))
            name_animation(job, tile);
    }
}

static void name_object_losses(FhExport *job, const FhObject *object, FhHolds holds)
{
    if ((object->gid && !object->tile) || object->template_missing)
        fh_export_lose(job, &object->node,
                       _("the tile or template of object %d is missing, so it is left blank; "
                         "restore that file"),
                       object->id);
    if (object->tile && !(holds & FH_HOLDS_ANIMATION))
        name_animation(job, object->tile);
    if (holds & FH_HOLDS_OBJECTS)
        return;
    if (object->shape == FH_SHAPE_TEXT)
        fh_export_lose(job, &object->node,
                       _("the text of object %d is kept as data, but is not drawn"), object->id);
    if (object->tile && object->opacity < 1)
        fh_export_lose(job, &object->node, _("object %d loses its opacity"), object->id);
}

static void name_content_losses(FhExport *job, const FhLayer *layer, FhHolds holds)
{
    if (layer->node.tag == FH_TAG_TILE_LAYER)
        name_cell_losses(job, layer, holds);
    FH_FOR_OBJECTS (object, &layer->node)
        name_object_losses(job, object, holds);
}

void fh_name_missing_tiles(FhExport *job, const FhLayer *layer)
{
    name_content_losses(job, layer, FH_HOLDS_ANIMATION | FH_HOLDS_OBJECTS);
}

void fh_name_layer_losses(FhExport *job, const FhFlatLayer *flat, FhHolds holds)
{
    const FhLayer *layer = flat->layer;
    const FhNode *node = &layer->node;
    if (!(holds & FH_HOLDS_OPACITY) && flat->look.opacity < 1)
        fh_export_lose(job, node, _("layer “%s” loses its opacity"), layer->name);
    if (!(holds & FH_HOLDS_TINT) && flat->look.tint != FH_WHITE)
        fh_export_lose(job, node, _("layer “%s” loses its tint"), layer->name);
    if (!(holds & FH_HOLDS_PARALLAX) && (flat->look.parallax.x != 1 || flat->look.parallax.y != 1))
        fh_export_lose(job, node, _("layer “%s” loses its parallax"), layer->name);
    name_content_losses(job, layer, holds);
    for (const FhLayer *up = layer; up; up = fh_node_as_layer(up->node.parent))
        if (up->blend != FH_BLEND_NORMAL)
            fh_export_lose(job, &up->node, _("layer “%s” loses its blend mode"), up->name);
}

void fh_name_collision_outside(FhExport *job, const FhCells *plane, FhRect area)
{
    FhRect all = fh_rect_union(area, fh_cells_bounds(plane));
    if (all.width > area.width || all.height > area.height)
        fh_export_lose(job, NULL, _("collision beyond the edge of the map is cut off"));
}

GPtrArray *fh_flat_properties(FhExport *job, const FhLayer *layer)
{
    GPtrArray *all = g_ptr_array_new();
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (; layer; layer = fh_node_as_layer(layer->node.parent)) {
        g_autoptr(GPtrArray) own = fh_export_properties(job, &layer->node);
        for (guint i = 0; i < own->len; i++)
            if (g_hash_table_add(names, (gpointer)fh_node_string(own->pdata[i], "name", "")))
                g_ptr_array_add(all, own->pdata[i]);
    }
    return all;
}
