/* Builds the map for one LDtk level. */
#include "fh-ldtk.h"
#include "fh-progress.h"

#include <glib/gi18n-lib.h>
#include <math.h>

FhJson fh_ldtk_definition(const FhLdtk *import, FhJson uid)
{
    const FhJson *found =
        g_hash_table_lookup(import->definitions, GINT_TO_POINTER(fh_json_int(uid, -1)));

    return found ? *found : (FhJson){0};
}

FhJson fh_ldtk_list(FhLdtk *import, FhJson object, const char *key)
{
    FhJson list = fh_json_get(object, key);

    return fh_json_check(list, key, FH_JSON_ARRAY, &import->error) ? list : (FhJson){0};
}

gboolean fh_ldtk_has_room(FhLdtk *import, gsize size)
{
    return !import->error &&
           (fh_memory_has_room(size) || fh_memory_fail(&import->error, import->path, 0));
}

FhPoint fh_ldtk_pair(FhLdtk *import, FhJson object, const char *key)
{
    return fh_ldtk_found_pair(import, object, key, fh_json_get(object, key));
}

FhPoint fh_ldtk_found_pair(FhLdtk *import, FhJson object, const char *key, FhJson pair)
{
    if (fh_json_kind(pair) != FH_JSON_ARRAY)
        pair = fh_json_require(object, key, FH_JSON_ARRAY, &import->error);
    FhJsonEntry first = fh_json_first(pair);
    FhPoint point = {fh_json_number(first.value, INFINITY),
                     first.value.start ? fh_json_number(fh_json_next(first).value, INFINITY)
                                       : INFINITY};

    if (fabs(point.x) <= FH_LDTK_MAX_PIXELS && fabs(point.y) <= FH_LDTK_MAX_PIXELS)
        return point;
    if (pair.start)
        fh_json_fail(pair, &import->error, FH_ERROR_BAD_INPUT,
                     _("“%s” should be two numbers, neither past %d; correct it"), key,
                     FH_LDTK_MAX_PIXELS);
    return (FhPoint){0};
}

FhPoint fh_ldtk_layer_offset(FhJson layer)
{
    return (FhPoint){fh_json_int(fh_json_get(layer, "__pxTotalOffsetX"), 0),
                     fh_json_int(fh_json_get(layer, "__pxTotalOffsetY"), 0)};
}

void fh_ldtk_style_layer(FhLdtk *import, FhNode *node, FhJson layer, FhPoint offset)
{
    FhJson definition = fh_ldtk_definition(import, fh_json_get(layer, "layerDefUid"));
    double opacity =
        fh_json_number(fh_json_get(layer, "__opacity"), 1) * fh_node_number(node, "opacity", 1);
    FhPoint parallax = {fh_json_number(fh_json_get(definition, "parallaxFactorX"), 0),
                        fh_json_number(fh_json_get(definition, "parallaxFactorY"), 0)};

    if (!fh_json_bool(fh_json_get(layer, "visible"), TRUE))
        fh_node_set(node, "visible", "0");
    if (opacity < 1)
        fh_node_set_number(node, "opacity", MAX(opacity, 0));
    if (offset.x != 0 || offset.y != 0) {
        fh_node_set_number(node, "offsetx", offset.x + fh_node_number(node, "offsetx", 0));
        fh_node_set_number(node, "offsety", offset.y + fh_node_number(node, "offsety", 0));
    }
    if (parallax.x == 0 && parallax.y == 0)
        return;
    /* LDtk's layers line up when the view is on the level's centre. */
    fh_node_set_number(node, "parallaxx", 1 - parallax.x);
    fh_node_set_number(node, "parallaxy", 1 - parallax.y);
    fh_node_set_number(import->root, "parallaxoriginx", -import->width / 2.0);
    fh_node_set_number(import->root, "parallaxoriginy", -import->height / 2.0);
}

static gboolean is_int_grid(FhJson layer)
{
    return fh_json_is(fh_json_get(layer, "__type"), "IntGrid");
}

/* Speeds and jumps are measured in tiles, so the grid is the one that the walls are likely on. */
static int choose_grid(FhLdtk *import, FhJson project, FhJson layers)
{
    int usual = fh_json_int(fh_json_get(project, "defaultGridSize"), 16), best = 16, best_rank = -1;

    FH_FOR_JSON (layer, layers) {
        int grid =
            fh_json_require_int(layer.value, "__gridSize", 1, FH_MAX_TILE_SIDE, &import->error);
        int rank = 2 * is_int_grid(layer.value) + (grid == usual);

        if (rank > best_rank || (rank == best_rank && grid < best)) {
            best = grid;
            best_rank = rank;
        }
    }
    return best;
}

static void index_definitions(FhLdtk *import, FhJson definitions)
{
    FH_FOR_JSON (item, definitions)
        g_hash_table_insert(import->definitions,
                            GINT_TO_POINTER(fh_json_int(fh_json_get(item.value, "uid"), -2)),
                            g_memdup2(&item.value, sizeof item.value));
}

/* A reference may come before the entity that it names. */
static void number_entities(FhLdtk *import, FhJson layer)
{
    FH_FOR_JSON (entity, fh_ldtk_list(import, layer, "entityInstances")) {
        char *iid = fh_json_string(fh_json_get(entity.value, "iid"));

        if (iid)
            g_hash_table_insert(import->object_ids, iid,
                                GINT_TO_POINTER(fh_imported_take_ids(import->root, 1)));
    }
}

static void add_layer(FhLdtk *import, FhJson layer, GHashTable *swatches)
{
    FhJson type = fh_json_require(layer, "__type", FH_JSON_STRING, &import->error);
    g_autofree char *name =
        fh_json_string(fh_json_require(layer, "__identifier", FH_JSON_STRING, &import->error));

    if (import->error || fh_cancelled(import->cancellable, &import->error))
        return;
    fh_progress_add(import->cancellable, (double)(layer.end - layer.start));
    if (fh_json_is(type, "Entities")) {
        fh_ldtk_add_entities(import, layer);
    } else if (fh_json_is(type, "Tiles") || fh_json_is(type, "AutoLayer")) {
        fh_ldtk_add_tiles(import, layer, name);
    } else if (swatches) {
        /* Under another name, so that only the values collide and not their pictures. */
        g_autofree char *art = g_strdup_printf("%s tiles", name);

        if (!fh_json_is_empty(fh_json_get(layer, "autoLayerTiles")))
            fh_ldtk_add_tiles(import, layer, art);
        fh_ldtk_add_int_grid(import, layer, swatches);
    } else {
        fh_json_fail(
            type, &import->error, FH_ERROR_BAD_INPUT,
            _("a layer's “__type” should be IntGrid, Entities, Tiles or AutoLayer; correct it"));
    }
}

/* LDtk lists the top layer first. */
static void add_layers(FhLdtk *import, FhJson level, FhJson layers)
{
    typedef struct {
        FhJson json;
        GHashTable *swatches;
    } Layer;
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Layer));

    FH_FOR_JSON (item, layers) {
        Layer layer = {item.value,
                       is_int_grid(item.value) ? fh_ldtk_add_swatches(import, item.value) : NULL};

        g_array_append_val(list, layer);
        number_entities(import, item.value);
    }
    fh_ldtk_add_background(import, level);
    for (guint i = list->len; i-- > 0;) {
        Layer *layer = &g_array_index(list, Layer, i);

        add_layer(import, layer->json, layer->swatches);
        g_clear_pointer(&layer->swatches, g_hash_table_unref);
    }
}

static void describe_level(FhLdtk *import, FhJson level)
{
    static const char *const kept[][3] = {
        {"identifier", FH_TITLE_PROPERTY, NULL},   {"iid", "ldtk.iid", NULL},
        {"worldX", "ldtk.world_x", "int"},         {"worldY", "ldtk.world_y", "int"},
        {"worldDepth", "ldtk.world_depth", "int"},
    };
    g_autofree char *color = fh_json_string(fh_json_get(level, "__bgColor"));
    FhColor background;

    if (color && fh_color_parse(color, &background))
        fh_node_set(import->root, "backgroundcolor", fh_color_text(background).text);
    fh_ldtk_add_fields(import, import->root, level);
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++) {
        g_autofree char *value = fh_json_string(fh_json_get(level, kept[i][0]));

        if (value && !fh_property_find(import->root, kept[i][1]))
            fh_property_add(import->root, kept[i][1], kept[i][2], value);
    }
}

/* A project does not say how it is played, but its name may. */
static void guess_movement(FhLdtk *import, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);

    if (g_regex_match_simple("top[-_ ]?down", name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        fh_property_add(import->root, "foothold.movement", NULL, "topdown");
}

static void build(FhLdtk *import, const char *path, FhJson project, FhJson level)
{
    FhJson definitions = fh_json_get(project, "defs");
    FhJson layers = fh_json_require(level, "layerInstances", FH_JSON_ARRAY, &import->error);

    import->grid = choose_grid(import, project, layers);
    int most = (int)MIN((gint64)FH_MAX_MAP_SIDE * import->grid, FH_LDTK_MAX_PIXELS);

    import->width = fh_json_require_int(level, "pxWid", 1, most, &import->error);
    import->height = fh_json_require_int(level, "pxHei", 1, most, &import->error);
    FhRect cells = {0, 0, (import->width - 1) / import->grid + 1,
                    (import->height - 1) / import->grid + 1};
    g_autoptr(GError) cause = NULL;

    if (!fh_cells_check_area(cells, &cause))
        fh_json_fail(level, &import->error, cause->code, "%s", cause->message);
    if (import->error)
        return;
    import->document = fh_imported_new(path, cells.width, cells.height, import->grid);
    import->root = fh_document_root(import->document);
    index_definitions(import, fh_ldtk_list(import, definitions, "layers"));
    index_definitions(import, fh_ldtk_list(import, definitions, "entities"));
    fh_ldtk_add_tilesets(import, fh_ldtk_list(import, definitions, "tilesets"), layers);
    fh_progress_begin_step(import->cancellable, FH_PROGRESS_PARSED, FH_PROGRESS_DECODED,
                           (double)(layers.end - layers.start));
    add_layers(import, level, layers);
    guess_movement(import, path);
    describe_level(import, level);
}

FhDocument *fh_ldtk_import_level(FhJson project, FhJson level, const FhReadOptions *options,
                                 GHashTable *attachments, GError **error)
{
    g_autoptr(GHashTable) definitions = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) atlases =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)fh_ldtk_atlas_free);
    g_autoptr(GHashTable) object_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) picture_gids =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) used_ids = g_hash_table_new(NULL, NULL);
    FhLdtk import = {.used_ids = used_ids,
                     .definitions = definitions,
                     .atlases = atlases,
                     .object_ids = object_ids,
                     .picture_gids = picture_gids,
                     .attachments = attachments,
                     .next_gid = 1,
                     .path = fh_json_text_path(level.text),
                     .cancellable = options ? options->cancellable : NULL};

    build(&import, fh_json_text_path(project.text), project, level);
    if (!import.error)
        return import.document;
    g_clear_pointer(&import.document, fh_document_free);
    g_propagate_error(error, import.error);
    return NULL;
}
