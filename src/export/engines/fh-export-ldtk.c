/* An LDtk 1.5.3 project with one level. Every key is written, since loaders refuse a missing one.
 */
#include "fh-exporters.h"
#include "fh-file.h"
#include "fh-map-shapes.h"
#include "fh-to-ldtk.h"

#include <glib/gi18n-lib.h>

#define USUAL_BACKGROUND 0x696a79U

char *fh_to_ldtk_iid_text(const FhToLdtk *ldtk, int uid)
{
    g_autofree char *seed = g_strdup_printf("%d %s", uid, ldtk->data.job->stem);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA1, seed, -1);
    return g_strdup_printf("%.8s-%.4s-5%.3s-8%.3s-%.12s", hash, hash + 8, hash + 12, hash + 15,
                           hash + 18);
}

void fh_to_ldtk_iid(FhToLdtk *ldtk, const char *key, int uid)
{
    g_autofree char *iid = fh_to_ldtk_iid_text(ldtk, uid);
    fh_data_string(&ldtk->data, key, iid);
}

void fh_to_ldtk_color(FhToLdtk *ldtk, const char *key, FhColor color)
{
    fh_data_color(&ldtk->data, key, color | 0xff000000U);
}

void fh_to_ldtk_pair(FhToLdtk *ldtk, const char *key, int x, int y)
{
    fh_data_begin_list(&ldtk->data, key);
    fh_data_number(&ldtk->data, NULL, x);
    fh_data_number(&ldtk->data, NULL, y);
    fh_data_end_list(&ldtk->data);
}

static void set_own_properties(FhToLdtkFields *fields, GHashTable *values, FhExport *job,
                               const FhNode *owner, const char *name)
{
    g_autoptr(GPtrArray) properties = fh_export_properties(job, owner);
    g_autofree char *prefix = name ? g_strconcat(name, "_", NULL) : g_strdup("");
    fh_to_ldtk_set_properties(fields, values, prefix, properties);
}

/* Layers and tilesets have no fields, so their properties are the level's. */
static void set_level_fields(FhToLdtk *ldtk, FhToLdtkFields *fields, GHashTable *values)
{
    FhExport *job = ldtk->data.job;
    FhPhysics physics = fh_export_physics(job, FH_JUMP_SMOOTH);
    set_own_properties(fields, values, job, job->map->root, NULL);
    fh_to_ldtk_set(fields, values, "physics_movement", FH_FIELD_STRING, physics.movement);
    for (int i = 0; i < FH_PHYSICS_VALUE_COUNT; i++) {
        FhPhysicsValue value = physics.values[i];
        g_autofree char *name = g_strconcat("physics_", value.name, NULL);
        fh_to_ldtk_set(fields, values, name, value.whole ? FH_FIELD_INT : FH_FIELD_FLOAT,
                       fh_number_text(value.value).text);
    }
    FH_FOR_LAYERS (layer, job->map->root)
        set_own_properties(fields, values, job, &layer->node, layer->name);
    for (guint i = 0; i < job->map->tileset_count; i++) {
        const FhTileset *tileset = job->map->tilesets[i].tileset;
        set_own_properties(fields, values, job, &tileset->node, tileset->name);
    }
}

/* Leaves the path of `pieces` NULL if no layer needs that sheet. */
static gboolean gather(FhToLdtk *ldtk, FhToLdtkSheet *pieces, GError **error)
{
    FhExport *job = ldtk->data.job;
    g_autoptr(GArray) layers = fh_flat_layers(job->map, "_");
    for (guint i = 0; i < layers->len; i++) {
        const FhFlatLayer *flat = &g_array_index(layers, FhFlatLayer, i);
        fh_name_layer_losses(job, flat, FH_HOLDS_OPACITY | FH_HOLDS_PARALLAX);
        fh_to_ldtk_add_tiles(ldtk, flat, pieces);
        if (flat->layer->node.tag == FH_TAG_OBJECT_LAYER)
            fh_to_ldtk_add_entities(ldtk, flat);
    }
    gboolean needed = FALSE;
    for (guint i = 0; i < ldtk->layers->len; i++)
        needed |= ((const FhToLdtkLayer *)ldtk->layers->pdata[i])->sheet == pieces;
    FhSheet sheet = {0};
    if (needed && !fh_atlas_stage(ldtk->cutter->atlas, "ldtk-pieces", &sheet, error))
        return FALSE;
    pieces->path = sheet.path;
    pieces->width = sheet.width;
    pieces->height = sheet.height;
    return fh_to_ldtk_add_collision(ldtk, error);
}

static void write_definitions(FhToLdtk *ldtk, const FhToLdtkSheet *pieces,
                              const FhToLdtkFields *fields)
{
    FhData *data = &ldtk->data;
    fh_data_begin(data, "defs");
    fh_data_begin_list(data, "layers");
    for (guint i = ldtk->layers->len; i-- > 0;)
        fh_to_ldtk_write_layer_definition(ldtk, ldtk->layers->pdata[i]);
    fh_data_end_list(data);
    fh_data_begin_list(data, "entities");
    for (guint i = 0; i < ldtk->definitions->len; i++)
        fh_to_ldtk_write_definition(ldtk, ldtk->definitions->pdata[i]);
    fh_data_end_list(data);
    fh_data_begin_list(data, "tilesets");
    for (guint i = 0; i < ldtk->sheets->len; i++)
        fh_to_ldtk_write_sheet(ldtk, ldtk->sheets->pdata[i], FALSE);
    if (pieces->path)
        fh_to_ldtk_write_sheet(ldtk, pieces, TRUE);
    fh_data_end_list(data);
    fh_data_constants(data, "enums=[] externalEnums=[]");
    fh_to_ldtk_write_field_definitions(fields, "levelFields");
    fh_data_end(data);
}

static void write_level(FhToLdtk *ldtk, const FhToLdtkFields *fields, GHashTable *values,
                        FhColor background)
{
    FhData *data = &ldtk->data;
    g_autoptr(FhNamer) names = fh_namer_new(FH_NAMES_KEYS);
    fh_data_begin(data, NULL);
    fh_data_string(data, "identifier", fh_namer_take(names, data->job->stem, "Level"));
    fh_data_number(data, "uid", FH_TO_LDTK_LEVEL_UID);
    fh_to_ldtk_iid(ldtk, "iid", FH_TO_LDTK_LEVEL_UID);
    fh_data_number(data, "worldX", ldtk->bounds.x);
    fh_data_number(data, "worldY", ldtk->bounds.y);
    fh_data_number(data, "pxWid", ldtk->bounds.width);
    fh_data_number(data, "pxHei", ldtk->bounds.height);
    fh_to_ldtk_color(ldtk, "__bgColor", background);
    fh_to_ldtk_color(ldtk, "__smartColor", background);
    fh_data_constants(data, "worldDepth=0 __neighbours=[] bgPivotX=0.5 bgPivotY=0.5 "
                            "useAutoIdentifier=false bgColor bgRelPath bgPos __bgPos "
                            "externalRelPath");
    fh_to_ldtk_write_fields(fields, values);
    fh_data_begin_list(data, "layerInstances");
    double work = 0;
    for (guint i = 0; i < ldtk->layers->len; i++) {
        const FhToLdtkLayer *layer = ldtk->layers->pdata[i];
        work += layer->entities ? 0 : (double)layer->area.width * layer->area.height;
    }
    fh_export_begin_pass(data->job, 1, work);
    for (guint i = ldtk->layers->len; i-- > 0 && fh_export_is_wanted(data->job);)
        fh_to_ldtk_write_layer(ldtk, ldtk->layers->pdata[i]);
    fh_data_end_list(data);
    fh_data_end(data);
}

static gboolean write_project(FhToLdtk *ldtk, GError **error)
{
    FhData *data = &ldtk->data;
    FhColor background = data->job->map->background ? data->job->map->background : USUAL_BACKGROUND;
    FhToLdtkSheet pieces = {.uid = ldtk->next_uid++,
                            .identifier = fh_namer_take(ldtk->sheet_names, "Pieces", ""),
                            .grid = ldtk->cutter->width};
    fh_export_begin_pass(data->job, 0.25, fh_map_work(data->job->map));
    if (!gather(ldtk, &pieces, error) || fh_cancelled(data->job->options->cancellable, error))
        return FALSE;
    g_autoptr(FhToLdtkFields) fields = fh_to_ldtk_fields_new(ldtk);
    g_autoptr(GHashTable) values = fh_to_ldtk_values_new();
    set_level_fields(ldtk, fields, values);

    fh_data_begin(data, NULL);
    fh_to_ldtk_iid(ldtk, "iid", -1);
    fh_to_ldtk_iid(ldtk, "dummyWorldIid", 0);
    fh_data_number(data, "nextUid", ldtk->next_uid);
    fh_data_number(data, "defaultGridSize", pieces.grid);
    fh_to_ldtk_color(ldtk, "defaultLevelBgColor", background);
    fh_data_constants(
        data, "jsonVersion='1.5.3' appBuildId=473702 bgColor='#40465b' worlds=[] toc=[] flags=[] "
              "customCommands=[] externalLevels=false worldLayout='Free' worldGridWidth=256 "
              "worldGridHeight=256 defaultLevelWidth=256 defaultLevelHeight=256 "
              "defaultEntityWidth=16 defaultEntityHeight=16 defaultPivotX=0 defaultPivotY=0 "
              "identifierStyle='Free' imageExportMode='None' levelNamePattern='Level_%idx' "
              "minifyJson=false exportTiled=false exportLevelBg=true simplifiedExport=false "
              "backupOnSave=false backupLimit=10 pngFilePattern backupRelPath tutorialDesc");
    write_definitions(ldtk, &pieces, fields);
    fh_data_begin_list(data, "levels");
    write_level(ldtk, fields, values, background);
    fh_data_end_list(data);
    fh_data_end(data);
    return TRUE;
}

gboolean fh_export_ldtk(FhExport *job, GError **error)
{
    int grid = MIN(job->map->tile_width, job->map->tile_height);
    g_autoptr(FhCutter) cutter = fh_cutter_new(job, grid, grid, error);
    if (!cutter)
        return FALSE;
    g_autoptr(FhNamer) sheet_names = fh_namer_new(FH_NAMES_IDENTIFIERS);
    g_autoptr(FhNamer) layer_names = fh_namer_new(FH_NAMES_IDENTIFIERS);
    g_autoptr(FhNamer) entity_names = fh_namer_new(FH_NAMES_IDENTIFIERS);
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func(fh_to_ldtk_layer_free);
    g_autoptr(GPtrArray) definitions = g_ptr_array_new_with_free_func(fh_to_ldtk_definition_free);
    g_autoptr(GHashTable) sheet_of = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) definition_of = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) entity_of = g_hash_table_new(NULL, NULL);
    FhToLdtk ldtk = {fh_data_json(job, fh_export_main_file(job)),
                     cutter,
                     fh_cutter_bounds(cutter),
                     FH_TO_LDTK_LEVEL_UID + 1,
                     sheet_names,
                     layer_names,
                     entity_names,
                     sheets,
                     layers,
                     definitions,
                     sheet_of,
                     definition_of,
                     entity_of};
    return write_project(&ldtk, error);
}
