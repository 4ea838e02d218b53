/* New objects: drafts of any shape, and those of a class, which are ready to play. */
#include "fh-grid.h"
#include "fh-object-edits.h"
#include "fh-plane.h"

#include <glib/gi18n.h>

enum {
    PATH_CELLS = 4
};

static const FhObjectClass *class_named(const char *name)
{
    static const FhObjectClass other = {.width = 1, .height = 1};
    const FhObjectClass *kind = fh_object_class_named(name);
    return kind ? kind : &other;
}

const FhTile *fh_object_class_tile(const FhMap *map, const char *name)
{
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTileset *tileset = map->tilesets[i].tileset;
        FH_FOR_CHILDREN_OF_KIND (node, &tileset->node, FH_TAG_TILE) {
            const FhTile *tile = g_str_equal(fh_node_class(node), name)
                                     ? fh_tileset_tile(tileset, fh_node_gid(node, "id"))
                                     : NULL;
            if (tile && fh_map_gid(map, tile))
                return tile;
        }
    }
    return NULL;
}

FhPoint fh_object_class_size(const FhMap *map, const char *name)
{
    const FhTile *tile = fh_object_class_tile(map, name);
    const FhObjectClass *kind = class_named(name);
    FhPoint cell = fh_grid_cell_size(map);
    return tile ? (FhPoint){tile->source.width, tile->source.height}
                : (FhPoint){kind->width * cell.x, kind->height * cell.y};
}

FhObject fh_object_class_draft(const FhMap *map, const char *name, FhBounds box)
{
    const FhTile *tile = fh_object_class_tile(map, name);
    return fh_object_draft(map, tile ? FH_SHAPE_TILE : FH_SHAPE_RECTANGLE,
                           tile ? fh_map_gid(map, tile) : 0, box);
}

static void add_path(FhHistory *history, FhLayer *layer, FhObject *platform, FhPoint start)
{
    FhPoint ends[] = {{0, 0}, {PATH_CELLS * fh_grid_cell_size(fh_history_map(history)).x, 0}};
    g_autofree char *points = fh_points_text(ends, 2);
    FhNode *node = fh_node_add(NULL, FH_TAG_OBJECT, "x", fh_number_text(start.x).text, "y",
                               fh_number_text(start.y).text, NULL);
    fh_node_add(node, FH_TAG_POLYLINE, "points", points, NULL);
    fh_edit_add_object(history, layer, node);
    fh_edit_property(history, &platform->node, "path", "object", fh_node_get(node, "id"));
}

FhObject *fh_edit_add_class_object(FhHistory *history, FhLayer *layer, const char *name,
                                   FhBounds box)
{
    const FhMap *map = fh_history_map(history);
    const FhObjectClass *kind = class_named(name);
    FhObject draft = fh_object_class_draft(map, name, box);
    const FhTile *tile = draft.tile;
    FhNode *node = fh_object_draft_node(&draft);
    fh_node_set(node, fh_class_attr(map, FH_TAG_OBJECT), name);
    for (int i = 0; i < FH_MAX_STARTING_PROPERTIES; i++) {
        FhStartingProperty property = kind->properties[i];
        if (property.name && !fh_property_find(tile ? tile->node : NULL, property.name))
            fh_property_add(node, property.name, property.type, property.value);
    }

    fh_history_begin(history, _("Add an object"));
    FhObject *object = fh_edit_add_object(history, layer, node);
    if (kind->traits & FH_TRAIT_STARTS_WITH_PATH)
        add_path(history, layer, object, fh_point_tidied(fh_bounds_center(box)));
    fh_history_commit(history);
    return object;
}

FhObject fh_object_draft(const FhMap *map, FhShape shape, guint32 gid, FhBounds box)
{
    FhObject draft = {.node.tag = FH_TAG_OBJECT,
                      .x = box.left,
                      .y = box.top,
                      .width = box.right - box.left,
                      .height = box.bottom - box.top,
                      .gid = gid,
                      .tile = fh_map_tile(map, gid),
                      .shape = shape};
    if (shape != FH_SHAPE_TILE)
        return draft;
    /* An upright picture stands on the lowest corner of a box that is seen at an angle. */
    FhAffine projection = fh_map_projection(map);
    FhBounds own = fh_object_box(map, &draft);
    gboolean on_corner = map->orientation == FH_ISOMETRIC;
    FhPoint foot =
        fh_affine_apply(projection, (FhPoint){on_corner ? box.right : box.left, box.bottom});
    FhPoint own_foot = {on_corner ? fh_bounds_center(own).x : own.left, own.bottom};
    FhPoint position =
        fh_affine_apply(fh_affine_invert(projection), fh_point_minus(foot, own_foot));
    draft.x = position.x;
    draft.y = position.y;
    return draft;
}

FhNode *fh_object_draft_node(const FhObject *draft)
{
    FhNode *node = fh_node_new(FH_TAG_OBJECT);
    if (draft->gid)
        fh_node_set_number(node, "gid", draft->gid);
    fh_node_set_number(node, "x", fh_number_tidied(draft->x));
    fh_node_set_number(node, "y", fh_number_tidied(draft->y));
    if (draft->width != 0 || draft->height != 0) {
        fh_node_set_number(node, "width", fh_number_tidied(draft->width));
        fh_node_set_number(node, "height", fh_number_tidied(draft->height));
    }
    if (draft->rotation != 0)
        fh_node_set_number(node, "rotation", draft->rotation);
    if (draft->shape != FH_SHAPE_RECTANGLE && draft->shape != FH_SHAPE_TILE)
        fh_node_add(node, (FhTag)(FH_TAG_ELLIPSE + draft->shape - FH_SHAPE_ELLIPSE), NULL);
    return node;
}
