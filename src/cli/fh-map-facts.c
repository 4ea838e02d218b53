#include "fh-map-facts.h"

#include "fh-survey.h"

static json_object *put(json_object *owner, const char *key, json_object *value)
{
    if (key)
        json_object_object_add(owner, key, value);
    else
        json_object_array_add(owner, value);
    return value;
}

static void put_text(json_object *owner, const char *key, const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    put(owner, key, valid ? json_object_new_string(valid) : NULL);
}

static void put_int(json_object *owner, const char *key, gint64 number)
{
    put(owner, key, json_object_new_int64(number));
}

static void put_reason(json_object *owner, FhRuling ruling)
{
    g_autofree char *reason = fh_ruling_explain(ruling);
    put_text(owner, "reason", reason);
}

static const char *kind_of(const FhNode *node)
{
    return node->tag == FH_TAG_TILE_LAYER ? "tilelayer" : fh_tag_name(node->tag);
}

static guint64 count_filled(const FhCells *cells)
{
    g_autoptr(GArray) chunks = fh_cells_chunks(cells);
    guint64 count = 0;
    for (guint c = 0; c < chunks->len; c++)
        for (int i = 0; i < FH_CHUNK_AREA; i++)
            count += (g_array_index(chunks, FhChunk, c).gids[i] & FH_GID_MASK) != 0;
    return count;
}

static void describe_layers(json_object *info, const FhMap *map, const FhRoles *roles)
{
    json_object *layers = put(info, "layers", json_object_new_array());
    guint parts[FH_PART_COUNT] = {0}, total = 0;
    FH_FOR_LAYERS (layer, map->root) {
        json_object *entry = put(layers, NULL, json_object_new_object());
        int depth = 0, objects = 0;
        for (const FhNode *node = layer->node.parent; node != map->root; node = node->parent)
            depth++;
        put_int(entry, "id", layer->id);
        put_text(entry, "name", layer->name);
        put_text(entry, "type", kind_of(&layer->node));
        put_int(entry, "depth", depth);
        put(entry, "visible", json_object_new_boolean(layer->own.visible));
        FhRuling ruling = fh_roles_layer(roles, layer);
        gboolean has_role = ruling.because && layer->node.tag != FH_TAG_IMAGE_LAYER;
        put_text(entry, "role", has_role ? fh_part_name(ruling.part) : NULL);
        if (layer->node.tag == FH_TAG_TILE_LAYER)
            put_int(entry, "cells", (gint64)count_filled(layer->cells));
        FH_FOR_OBJECTS (object, &layer->node) {
            objects++;
            parts[fh_roles_object_on(roles, object, ruling).part]++;
        }
        if (layer->node.tag == FH_TAG_OBJECT_LAYER)
            put_int(entry, "objects", objects);
        total += objects;
    }
    put_int(info, "objects", total);
    json_object *by_role = put(info, "object_roles", json_object_new_object());
    for (FhPart part = FH_PART_SOLID; part < FH_PART_COUNT; part++)
        if (parts[part])
            put_int(by_role, fh_part_name(part), parts[part]);
}

static void describe_tilesets(json_object *info, const FhMap *map)
{
    json_object *tilesets = put(info, "tilesets", json_object_new_array());
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTilesetUse *use = &map->tilesets[i];
        json_object *entry = put(tilesets, NULL, json_object_new_object());
        put_text(entry, "name", use->tileset->name ? use->tileset->name : "");
        put_int(entry, "firstgid", use->first_gid);
        put_int(entry, "tiles", use->tileset->tile_count);
        put_text(entry, "source", fh_node_get(use->node, "source"));
        put(entry, "missing", json_object_new_boolean(use->tileset->missing));
    }
}

static void describe_settings(json_object *info, const FhSetup *setup, const FhMap *map)
{
    static const char *const source_names[] = {"default", "profile", "map", "--set"};
    json_object *settings = put(info, "settings", json_object_new_object());
    json_object *sources = put(info, "setting_sources", json_object_new_object());
    FhSetup worked_out = *setup;
    worked_out.settings = fh_settings_worked_out(&setup->settings, map);
    for (int key = 0; key < FH_KEY_COUNT; key++) {
        g_autofree char *text = fh_setup_text(&worked_out, key);
        const char *type = fh_key_type(key);
        if (text && !g_str_equal(type, "string") && !g_str_equal(type, "file"))
            put(settings, fh_key_name(key), json_tokener_parse(text));
        else
            put_text(settings, fh_key_name(key), text);
        put_text(sources, fh_key_name(key), source_names[setup->sources[key]]);
    }
}

static void describe_inferences(json_object *info, const FhMap *map, const FhRoles *roles)
{
    json_object *list = put(info, "inferred", json_object_new_array());
    g_autoptr(GArray) inferences = fh_survey_inferences(roles, map);
    for (guint i = 0; i < inferences->len; i++) {
        const FhInference *inference = &g_array_index(inferences, FhInference, i);
        json_object *entry = put(list, NULL, json_object_new_object());
        g_autofree char *subject = fh_inference_subject(inference);
        put_text(entry, "role", fh_part_name(inference->ruling.part));
        put_text(entry, "type", kind_of(inference->ruling.node));
        put_text(entry, "name", inference->ruling.word);
        put_int(entry, "count", inference->count);
        put_text(entry, "what", subject);
        put_reason(entry, inference->ruling);
    }
}

static void describe_spawn(json_object *info, const FhLevel *level, const FhRoles *roles)
{
    if (!level->playable || level->spawn == FH_NO_ENTITY) {
        put(info, "spawn", NULL);
        return;
    }
    json_object *spawn = put(info, "spawn", json_object_new_object());
    g_autofree FhState *state = fh_level_start(level, NULL);
    const FhObject *object = level->sources[level->spawn].object;
    put_int(spawn, "x", state->body.x);
    put_int(spawn, "y", state->body.y);
    if (object) {
        put_int(spawn, "id", object->id);
        put_reason(spawn, fh_roles_object(roles, object));
    }
}

json_object *fh_map_facts(const char *path, const FhMap *map, const FhSetup *setup,
                          const FhLevel *level)
{
    json_object *info = json_object_new_object();
    FhRect cells = fh_map_cell_bounds(map);
    put_text(info, "map", path);
    put_text(info, "orientation", fh_node_string(map->root, "orientation", ""));
    put(info, "infinite", json_object_new_boolean(map->infinite));
    put_int(info, "x", cells.x);
    put_int(info, "y", cells.y);
    put_int(info, "width", cells.width);
    put_int(info, "height", cells.height);
    put_int(info, "tile_width", map->tile_width);
    put_int(info, "tile_height", map->tile_height);
    describe_layers(info, map, setup->roles);
    describe_tilesets(info, map);
    describe_settings(info, setup, map);
    describe_inferences(info, map, setup->roles);
    describe_spawn(info, level, setup->roles);
    put(info, "playable", json_object_new_boolean(level->playable));
    json_object *problems = put(info, "problems", json_object_new_array());
    g_autoptr(GArray) missing = fh_map_problems(map);
    for (guint i = 0; i < missing->len; i++)
        put_text(problems, NULL, g_array_index(missing, FhProblem, i).message);
    for (guint i = 0; i < level->issues->len; i++)
        put_text(problems, NULL, g_array_index(level->issues, FhIssue, i).message);
    return info;
}
