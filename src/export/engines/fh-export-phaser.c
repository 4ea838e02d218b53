/* Tiled's JSON, cut down to what Phaser reads: one finite orthogonal grid, with no groups. */
#include "fh-export-start.h"
#include "fh-exporters.h"
#include "fh-map-shapes.h"
#include "fh-phaser.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const char *fh_phaser_name(GHashTable *names, const char *wanted)
{
    int count = GPOINTER_TO_INT(g_hash_table_lookup(names, wanted));
    char *name = g_strdup(wanted);
    while (g_hash_table_contains(names, name)) {
        g_free(name);
        name = g_strdup_printf("%s %d", wanted, ++count);
    }
    g_hash_table_insert(names, name, GINT_TO_POINTER(1));
    g_hash_table_insert(names, g_strdup(wanted), GINT_TO_POINTER(MAX(count, 1)));
    return name;
}

void fh_phaser_write_cells(FhPhaser *phaser, const FhCells *cells)
{
    fh_data_number(&phaser->data, "width", phaser->cutter->area.width);
    fh_data_number(&phaser->data, "height", phaser->cutter->area.height);
    fh_data_cells(&phaser->data, "data", cells, phaser->cutter->area);
}

static void begin_layer(FhPhaser *phaser, const FhFlatLayer *flat, FhPoint offset, gboolean extra)
{
    FhData *data = &phaser->data;
    FhLayer layer = *flat->layer;
    FhLook look = flat->look;
    look.offset = (FhPoint){look.offset.x + offset.x, look.offset.y + offset.y};
    layer.id = extra ? 0 : layer.id;
    g_autoptr(GPtrArray) properties = fh_flat_properties(data->job, flat->layer);
    fh_data_begin(data, NULL);
    fh_tiled_layer_entries(data, &layer, fh_phaser_name(phaser->layer_names, flat->path), look);
    fh_data_begin_list(data, "properties");
    fh_tiled_properties(data, properties);
    fh_data_end_list(data);
}

static void write_tile_layer(FhPhaser *phaser, const FhFlatLayer *flat)
{
    FhCutter *cutter = phaser->cutter;
    g_autoptr(GPtrArray) planes = fh_cutter_cut(cutter, flat->layer, (FhPoint){0, 0});
    FhPoint corner = {(double)cutter->area.x * cutter->width,
                      (double)cutter->area.y * cutter->height};
    for (guint i = 0; i < planes->len; i++) {
        begin_layer(phaser, flat, corner, i > 0);
        fh_phaser_write_cells(phaser, planes->pdata[i]);
        fh_data_end(&phaser->data);
    }
}

/* Phaser takes every tile object to stand on its bottom-left corner, with no offset. */
static void place_tile_object(const FhPhaser *phaser, FhTiledObject *placed)
{
    const FhObject *object = placed->object;
    const FhTile *tile = object->tile;
    FhAffine place = fh_object_tile_transform(phaser->data.job->map, object, tile);
    FhPoint corner =
        fh_affine_apply(place, (FhPoint){object->gid & FH_FLIP_H ? tile->source.width : 0,
                                         object->gid & FH_FLIP_V ? 0 : tile->source.height});
    placed->gid = fh_phaser_gid(phaser, tile) | (object->gid & (FH_FLIP_H | FH_FLIP_V));
    placed->x = round(corner.x * 1e6) / 1e6;
    placed->y = round(corner.y * 1e6) / 1e6;
    placed->width = round(hypot(place.xx, place.yx) * tile->source.width * 1e6) / 1e6;
    placed->height = round(hypot(place.xy, place.yy) * tile->source.height * 1e6) / 1e6;
    if (object->gid & FH_FLIP_D)
        fh_export_lose(phaser->data.job, &object->node,
                       _("object %d loses its diagonal flip; rotate it instead"), object->id);
}

static void write_object(FhData *data, const FhPhaser *phaser, const FhObject *object)
{
    if (!fh_export_advance(data->job, FH_OBJECT_WORK))
        return;
    const FhMap *map = data->job->map;
    FhTiledObject placed = fh_tiled_object(object, 0);
    gboolean projected = map->orientation == FH_ISOMETRIC || map->orientation == FH_OBLIQUE;
    g_autoptr(GArray) outline = NULL;
    if (object->tile) {
        place_tile_object(phaser, &placed);
    } else if (projected || object->shape == FH_SHAPE_CAPSULE) {
        FhPoint at = fh_affine_apply(fh_object_transform(map, object), (FhPoint){0, 0});
        placed.x = at.x;
        placed.y = at.y;
        if (object->shape != FH_SHAPE_POINT && object->shape != FH_SHAPE_TEXT)
            outline = fh_affine_apply_all(fh_affine_translation(-at.x, -at.y),
                                          fh_object_outline(map, object));
    }
    placed.outline = outline;
    g_autoptr(GPtrArray) properties = fh_export_properties(data->job, &object->node);
    FhPart part = fh_export_object_part(data->job, object);
    fh_data_begin(data, NULL);
    fh_tiled_object_entries(data, placed);
    fh_data_begin_list(data, "properties");
    fh_tiled_properties(data, properties);
    if (part) {
        fh_tiled_begin_property(data, "foothold.role", "string");
        fh_data_string(data, "value", fh_part_name(part));
        fh_data_end(data);
    }
    fh_data_end_list(data);
    fh_data_end(data);
}

static void write_layer(FhPhaser *phaser, const FhFlatLayer *flat)
{
    FhData *data = &phaser->data;
    const FhLayer *layer = flat->layer;
    fh_name_layer_losses(data->job, flat,
                         FH_HOLDS_OPACITY | FH_HOLDS_TINT | FH_HOLDS_PARALLAX | FH_HOLDS_ANIMATION |
                             FH_HOLDS_OBJECTS);
    if (layer->node.tag == FH_TAG_TILE_LAYER) {
        write_tile_layer(phaser, flat);
        return;
    }
    begin_layer(phaser, flat, (FhPoint){0, 0}, FALSE);
    if (layer->node.tag == FH_TAG_IMAGE_LAYER) {
        const char *path = fh_export_image(data->job, layer->image, &layer->node);
        fh_data_string(data, "image", path ? path : "");
    } else {
        g_autoptr(GPtrArray) objects = fh_layer_objects_in_order(layer);
        fh_data_begin_list(data, "objects");
        for (guint i = 0; i < objects->len; i++)
            write_object(data, phaser, objects->pdata[i]);
        fh_data_end_list(data);
    }
    fh_data_end(data);
}

static void write_header(FhPhaser *phaser)
{
    FhData *data = &phaser->data;
    const FhMap *map = data->job->map;
    FhPhysics physics = fh_export_physics(data->job, FH_JUMP_GRAVITY_FIRST);
    FhPoint feet;
    fh_data_string(data, "type", "map");
    fh_data_string(data, "version", "1.10");
    fh_data_string(data, "orientation", "orthogonal");
    fh_data_bool(data, "infinite", FALSE);
    fh_data_number(data, "width", phaser->cutter->area.width);
    fh_data_number(data, "height", phaser->cutter->area.height);
    fh_data_attrs(data, map->root, FH_TAG_MAP,
                  "tilewidth tileheight renderorder class backgroundcolor parallaxoriginx "
                  "parallaxoriginy");
    fh_tiled_properties_of(data, map->root);
    fh_data_begin(data, "foothold");
    fh_data_physics(data, "physics", &physics);
    if (fh_export_start(data->job, &feet))
        fh_data_point(data, "spawn", feet);
    fh_data_end(data);
    if (map->orientation != FH_ORTHOGONAL)
        fh_export_lose(
            data->job, NULL,
            _("the map is redrawn on a rectangular grid, so its cells have other places; "
              "export as tmj to keep its own grid"));
}

static gboolean write_map(FhPhaser *phaser, GError **error)
{
    FhData *data = &phaser->data;
    g_autoptr(GArray) layers = fh_flat_layers(data->job->map, "/");
    fh_data_begin(data, NULL);
    write_header(phaser);
    fh_data_begin_list(data, "layers");
    fh_export_begin_pass(data->job, 0.3, fh_map_work(data->job->map));
    for (guint i = 0; i < layers->len && fh_export_is_wanted(data->job); i++)
        write_layer(phaser, &g_array_index(layers, FhFlatLayer, i));
    fh_phaser_write_collision(phaser);
    fh_data_end_list(data);
    fh_data_number(data, "nextobjectid", phaser->next_object_id);
    fh_data_begin_list(data, "tilesets");
    if (!fh_phaser_write_sheets(phaser, error) || !fh_phaser_write_collision_sheet(phaser, error))
        return FALSE;
    fh_data_end_list(data);
    fh_data_end(data);
    return TRUE;
}

gboolean fh_export_phaser(FhExport *job, GError **error)
{
    const FhMap *map = job->map;
    g_autoptr(FhCutter) cutter = fh_cutter_new(job, map->tile_width, map->tile_height, error);
    if (!cutter)
        return FALSE;
    g_autoptr(GHashTable) gids = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) layer_names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) sheet_names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FhPhaser phaser = {.data = fh_data_json(job, fh_export_main_file(job)),
                       .cutter = cutter,
                       .gids = gids,
                       .layer_names = layer_names,
                       .sheet_names = sheet_names,
                       .next_object_id = MIN(fh_map_next_id(map, FH_TAG_OBJECT), G_MAXINT / 2)};
    fh_phaser_number_tiles(&phaser);
    gboolean written = write_map(&phaser, error);
    g_ptr_array_unref(phaser.sheets);
    return written;
}
