#include "fh-mask-sheet.h"
#include "fh-to-ldtk.h"

FhToLdtkLayer *fh_to_ldtk_add_layer(FhToLdtk *ldtk, const char *name, const char *type, FhLook look)
{
    FhToLdtkLayer *layer = g_new(FhToLdtkLayer, 1);
    *layer = (FhToLdtkLayer){.uid = ldtk->next_uid++,
                             .identifier = fh_namer_take(ldtk->layer_names, name, "Layer"),
                             .type = type,
                             .look = look,
                             .grid = ldtk->cutter->width,
                             .area = ldtk->cutter->area,
                             .cells = fh_cells_new()};
    g_ptr_array_add(ldtk->layers, layer);
    return layer;
}

void fh_to_ldtk_layer_free(gpointer data)
{
    FhToLdtkLayer *layer = data;
    fh_cells_free(layer->cells);
    g_clear_pointer(&layer->entities, g_ptr_array_unref);
    g_free(layer);
}

static gboolean is_int_grid(const FhToLdtkLayer *layer)
{
    return !layer->sheet && !layer->entities;
}

void fh_to_ldtk_write_layer_definition(FhToLdtk *ldtk, const FhToLdtkLayer *layer)
{
    FhData *data = &ldtk->data;
    fh_data_begin_line(data, NULL);
    fh_data_number(data, "uid", layer->uid);
    fh_data_string(data, "identifier", layer->identifier);
    fh_data_string(data, "type", layer->type);
    fh_data_string(data, "__type", layer->type);
    fh_data_number(data, "gridSize", layer->grid);
    fh_data_number(data, "displayOpacity", layer->look.opacity);
    fh_data_number(data, "parallaxFactorX", 1 - layer->look.parallax.x);
    fh_data_number(data, "parallaxFactorY", 1 - layer->look.parallax.y);
    if (layer->sheet)
        fh_data_number(data, "tilesetDefUid", layer->sheet->uid);
    else
        fh_data_constants(data, "tilesetDefUid");
    fh_data_begin_list(data, "intGridValues");
    for (FhRole role = FH_ROLE_SOLID; is_int_grid(layer) && role < FH_ROLE_COUNT; role++) {
        fh_data_begin(data, NULL);
        fh_data_number(data, "value", role);
        fh_data_string(data, "identifier", fh_role_name(role));
        fh_to_ldtk_color(ldtk, "color", fh_role_color(role));
        fh_data_constants(data, "groupUid=0 tile");
        fh_data_end(data);
    }
    fh_data_end_list(data);
    fh_data_constants(data,
                      "inactiveOpacity=1 pxOffsetX=0 pxOffsetY=0 parallaxScaling=false "
                      "intGridValuesGroups=[] autoRuleGroups=[] requiredTags=[] excludedTags=[] "
                      "uiFilterTags=[] tilePivotX=0 tilePivotY=0 guideGridWid=0 guideGridHei=0 "
                      "canSelectWhenInactive=true hideFieldsWhenInactive=true hideInList=false "
                      "renderInWorldView=true useAsyncRender=false autoSourceLayerDefUid "
                      "autoTilesKilledByOtherLayerUid biomeFieldUid uiColor doc");
    fh_data_end(data);
}

void fh_to_ldtk_write_layer(FhToLdtk *ldtk, const FhToLdtkLayer *layer)
{
    FhData *data = &ldtk->data;
    int x = fh_floor_to_int(layer->look.offset.x + 0.5),
        y = fh_floor_to_int(layer->look.offset.y + 0.5);
    fh_data_begin(data, NULL);
    fh_data_string(data, "__identifier", layer->identifier);
    fh_data_string(data, "__type", layer->type);
    fh_to_ldtk_iid(ldtk, "iid", layer->uid);
    fh_data_number(data, "layerDefUid", layer->uid);
    fh_data_number(data, "levelId", FH_TO_LDTK_LEVEL_UID);
    fh_data_number(data, "__cWid", layer->area.width);
    fh_data_number(data, "__cHei", layer->area.height);
    fh_data_number(data, "__gridSize", layer->grid);
    fh_data_number(data, "__opacity", layer->look.opacity);
    fh_data_bool(data, "visible", layer->look.visible);
    fh_data_number(data, "pxOffsetX", x);
    fh_data_number(data, "pxOffsetY", y);
    fh_data_number(data, "__pxTotalOffsetX", x);
    fh_data_number(data, "__pxTotalOffsetY", y);
    if (layer->sheet) {
        fh_data_number(data, "__tilesetDefUid", layer->sheet->uid);
        fh_data_string(data, "__tilesetRelPath", layer->sheet->path);
    } else {
        fh_data_constants(data, "__tilesetDefUid __tilesetRelPath");
    }
    fh_data_constants(data, "seed=0 optionalRules=[] autoLayerTiles=[] overrideTilesetUid");
    fh_data_cells(data, "intGridCsv", layer->cells, is_int_grid(layer) ? layer->area : (FhRect){0});
    fh_data_begin_list(data, "gridTiles");
    if (layer->sheet)
        fh_to_ldtk_write_tiles(ldtk, layer);
    fh_data_end_list(data);
    fh_data_begin_list(data, "entityInstances");
    for (guint i = 0; layer->entities && i < layer->entities->len; i++)
        fh_to_ldtk_write_entity(ldtk, layer->entities->pdata[i]);
    fh_data_end_list(data);
    fh_data_end(data);
}
