/* Each object becomes an entity: the upright box around it, with one definition for each class. */
#include "fh-export-collision.h"
#include "fh-mask-sheet.h"
#include "fh-to-ldtk.h"

#include <glib/gi18n-lib.h>

typedef struct {
    int uid;
    const char *identifier;
    const FhTile *tile;
    int width, height;
    FhToLdtkFields *fields;
} Definition;

typedef struct {
    int uid, layer_uid;
    const Definition *definition;
    const FhTile *tile;
    FhRect box; /* in the map's pixels */
    GHashTable *values;
} Entity;

static void free_entity(gpointer entity)
{
    g_hash_table_unref(((Entity *)entity)->values);
    g_free(entity);
}

void fh_to_ldtk_definition_free(gpointer definition)
{
    fh_to_ldtk_fields_free(((Definition *)definition)->fields);
    g_free(definition);
}

static const Definition *definition_for(FhToLdtk *ldtk, const char *name, const Entity *first)
{
    Definition *definition = g_hash_table_lookup(ldtk->definition_of, name);
    if (definition)
        return definition;
    definition = g_new(Definition, 1);
    *definition = (Definition){ldtk->next_uid++,  fh_namer_take(ldtk->entity_names, name, "Object"),
                               first->tile,       first->box.width,
                               first->box.height, fh_to_ldtk_fields_new(ldtk)};
    g_ptr_array_add(ldtk->definitions, definition);
    g_hash_table_insert(ldtk->definition_of, (gpointer)name, definition);
    return definition;
}

static void describe_shape(FhToLdtk *ldtk, const FhObject *object, Entity *entity, FhPoint offset)
{
    FhExport *job = ldtk->data.job;
    FhToLdtkFields *fields = entity->definition->fields;
    if (object->shape == FH_SHAPE_TEXT)
        fh_to_ldtk_set(fields, entity->values, "text", FH_FIELD_STRING,
                       fh_node_string(fh_object_shape_node(object), FH_TEXT, ""));
    if (entity->tile && object->gid & FH_GID_FLAGS)
        fh_export_lose(job, &object->node, _("object %d loses its flip"), object->id);
    gboolean is_box = object->shape == FH_SHAPE_RECTANGLE || object->shape >= FH_SHAPE_TEXT;
    if (object->shape == FH_SHAPE_POINT || (is_box && object->rotation == 0))
        return;
    g_autoptr(GArray) outline = fh_affine_apply_all(
        fh_affine_translation(offset.x - entity->box.x, offset.y - entity->box.y),
        fh_object_outline(job->map, object));
    g_autofree char *text = fh_points_text((FhPoint *)(gpointer)outline->data, outline->len);
    fh_to_ldtk_set(fields, entity->values, "outline", FH_FIELD_STRING, text);
    fh_export_lose(job, &object->node,
                   _("object %d becomes the upright box around it; its shape is in the field "
                     "“outline”"),
                   object->id);
}

static Entity *entity_new(FhToLdtk *ldtk, const FhObject *object, const GPtrArray *properties,
                          FhPoint offset)
{
    FhExport *job = ldtk->data.job;
    FhBounds bounds = fh_object_bounds(job->map, object);
    FhPart part = fh_export_object_part(job, object);
    gboolean shows_tile = object->tile && !fh_object_is_scenery(job, object) && object->visible &&
                          fh_to_ldtk_sheet(ldtk, object->tile);
    Entity *entity = g_new(Entity, 1);
    *entity = (Entity){.uid = ldtk->next_uid++,
                       .tile = shows_tile ? object->tile : NULL,
                       .box = {fh_floor_to_int(bounds.left + offset.x + 0.5),
                               fh_floor_to_int(bounds.top + offset.y + 0.5),
                               MAX(fh_floor_to_int(bounds.right - bounds.left + 0.5), 1),
                               MAX(fh_floor_to_int(bounds.bottom - bounds.top + 0.5), 1)},
                       .values = fh_to_ldtk_values_new()};
    const char *class_name = fh_object_class(object);
    entity->definition =
        definition_for(ldtk, *class_name || !part ? class_name : fh_part_name(part), entity);
    FhToLdtkFields *fields = entity->definition->fields;
    fh_to_ldtk_set_properties(fields, entity->values, "", properties);
    if (*fh_object_name(object))
        fh_to_ldtk_set(fields, entity->values, "name", FH_FIELD_STRING, fh_object_name(object));
    if (*class_name && !g_str_equal(class_name, entity->definition->identifier))
        fh_to_ldtk_set(fields, entity->values, "class", FH_FIELD_STRING, class_name);
    if (part && !g_str_equal(fh_part_name(part), entity->definition->identifier))
        fh_to_ldtk_set(fields, entity->values, "role", FH_FIELD_STRING, fh_part_name(part));
    if (!object->visible)
        fh_to_ldtk_set(fields, entity->values, "hidden", FH_FIELD_BOOL, "true");
    describe_shape(ldtk, object, entity, offset);
    return entity;
}

void fh_to_ldtk_add_entities(FhToLdtk *ldtk, const FhFlatLayer *flat)
{
    FhLook look = flat->look;
    look.offset = (FhPoint){0, 0};
    FhToLdtkLayer *layer = fh_to_ldtk_add_layer(ldtk, flat->path, "Entities", look);
    layer->entities = g_ptr_array_new_with_free_func(free_entity);
    g_autoptr(GPtrArray) objects = fh_layer_objects_in_order(flat->layer);
    for (guint i = 0; i < objects->len && fh_export_is_wanted(ldtk->data.job); i++) {
        const FhObject *object = objects->pdata[i];
        g_autoptr(GPtrArray) properties = fh_export_properties(ldtk->data.job, &object->node);
        Entity *entity = entity_new(ldtk, object, properties, flat->look.offset);
        entity->layer_uid = layer->uid;
        g_ptr_array_add(layer->entities, entity);
        if (object->id)
            g_hash_table_insert(ldtk->entity_of, GINT_TO_POINTER(object->id), entity);
    }
}

gboolean fh_to_ldtk_find_entity(const FhToLdtk *ldtk, int object, int *entity, int *layer)
{
    const Entity *found = g_hash_table_lookup(ldtk->entity_of, GINT_TO_POINTER(object));
    *entity = found ? found->uid : 0;
    *layer = found ? found->layer_uid : 0;
    return found != NULL;
}

static void write_tile_rect(FhToLdtk *ldtk, const char *key, const FhTile *tile)
{
    FhData *data = &ldtk->data;
    if (!tile) {
        fh_data_constants(data, key);
        return;
    }
    fh_data_begin_line(data, key);
    fh_data_number(data, "tilesetUid", fh_to_ldtk_sheet(ldtk, tile)->uid);
    fh_data_number(data, "x", tile->source.x);
    fh_data_number(data, "y", tile->source.y);
    fh_data_number(data, "w", tile->source.width);
    fh_data_number(data, "h", tile->source.height);
    fh_data_end(data);
}

void fh_to_ldtk_write_definition(FhToLdtk *ldtk, gconstpointer item)
{
    FhData *data = &ldtk->data;
    const Definition *definition = item;
    fh_data_begin(data, NULL);
    fh_data_number(data, "uid", definition->uid);
    fh_data_string(data, "identifier", definition->identifier);
    fh_data_number(data, "width", definition->width);
    fh_data_number(data, "height", definition->height);
    fh_to_ldtk_color(ldtk, "color", fh_role_color(FH_ROLE_NONE));
    fh_data_string(data, "renderMode", definition->tile ? "Tile" : "Rectangle");
    write_tile_rect(ldtk, "tileRect", definition->tile);
    if (definition->tile)
        fh_data_number(data, "tilesetId", fh_to_ldtk_sheet(ldtk, definition->tile)->uid);
    else
        fh_data_constants(data, "tilesetId");
    fh_data_constants(
        data, "pivotX=0 pivotY=0 tags=[] tileRenderMode='Stretch' nineSliceBorders=[] "
              "limitScope='PerLevel' limitBehavior='MoveLastOne' maxCount=0 resizableX=true "
              "resizableY=true keepAspectRatio=false hollow=false showName=true fillOpacity=0.1 "
              "lineOpacity=1 tileOpacity=1 allowOutOfBounds=true exportToToc=false uiTileRect "
              "minWidth maxWidth minHeight maxHeight doc");
    fh_to_ldtk_write_field_definitions(definition->fields, "fieldDefs");
    fh_data_end(data);
}

void fh_to_ldtk_write_entity(FhToLdtk *ldtk, gconstpointer item)
{
    FhData *data = &ldtk->data;
    const Entity *entity = item;
    int x = entity->box.x - ldtk->bounds.x, y = entity->box.y - ldtk->bounds.y;
    fh_data_begin_line(data, NULL);
    fh_data_string(data, "__identifier", entity->definition->identifier);
    fh_to_ldtk_iid(ldtk, "iid", entity->uid);
    fh_data_number(data, "defUid", entity->definition->uid);
    fh_to_ldtk_pair(ldtk, "px", x, y);
    fh_to_ldtk_pair(ldtk, "__grid", fh_floor_div(x, ldtk->cutter->width),
                    fh_floor_div(y, ldtk->cutter->height));
    fh_data_number(data, "__worldX", entity->box.x);
    fh_data_number(data, "__worldY", entity->box.y);
    fh_data_number(data, "width", entity->box.width);
    fh_data_number(data, "height", entity->box.height);
    fh_data_constants(data, "__pivot=[0,0] __tags=[]");
    fh_to_ldtk_color(ldtk, "__smartColor", fh_role_color(FH_ROLE_NONE));
    write_tile_rect(ldtk, "__tile", entity->tile);
    fh_to_ldtk_write_fields(entity->definition->fields, entity->values);
    fh_data_end(data);
}
