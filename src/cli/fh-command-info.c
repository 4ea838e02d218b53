/* The facts are gathered once, as JSON, and the text for people is printed from that. */
#include "fh-command.h"
#include "fh-language.h"
#include "fh-level.h"
#include "fh-survey.h"

#include <glib/gi18n.h>
#include <json.h>
#include <stdio.h>

static gboolean as_json;

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print one JSON object"), NULL},
    {0},
};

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

static json_object *describe(const char *path, const FhMap *map, const FhSetup *setup,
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

/* NULL for null, or for a key that is not there. */
static const char *text_of(json_object *owner, const char *key)
{
    return json_object_get_string(json_object_object_get(owner, key));
}

static void print_layer(json_object *layer)
{
    int depth = json_object_get_int(json_object_object_get(layer, "depth"));
    g_print("  %*s%s: %s", depth * 2, "", text_of(layer, "name"), text_of(layer, "type"));
    if (text_of(layer, "cells"))
        /* Translators: each of these is an item in a list of facts about a layer. */
        g_print(_(", cells: %s"), text_of(layer, "cells"));
    if (text_of(layer, "objects"))
        g_print(_(", objects: %s"), text_of(layer, "objects"));
    if (text_of(layer, "role"))
        g_print(", %s", text_of(layer, "role"));
    g_print("%s\n", g_str_equal(text_of(layer, "visible"), "true") ? "" : _(", hidden"));
}

static void print_tileset(json_object *tileset)
{
    guint count = (guint)json_object_get_int64(json_object_object_get(tileset, "tiles"));
    g_print("  %s: ", text_of(tileset, "name"));
    g_print(ngettext("%u tile from gid %s", "%u tiles from gid %s", count), count,
            text_of(tileset, "firstgid"));
    if (text_of(tileset, "source"))
        g_print(_(", in %s"), text_of(tileset, "source"));
    g_print("\n");
}

static void print_inference(json_object *inference)
{
    /* Translators: a role, what has it, and a reason such as "the name “Walls”". */
    g_print(_("  %s: %s, by %s\n"), text_of(inference, "role"), text_of(inference, "what"),
            text_of(inference, "reason"));
}

static void print_problem(json_object *problem)
{
    g_print("  %s\n", json_object_get_string(problem));
}

static void print_list(json_object *info, const char *key, const char *heading,
                       void (*print)(json_object *))
{
    json_object *list = json_object_object_get(info, key);
    if (json_object_array_length(list))
        g_print("%s\n", heading);
    for (size_t i = 0; i < json_object_array_length(list); i++)
        print(json_object_array_get_idx(list, i));
}

static void print_settings(json_object *info)
{
    g_print("%s\n", _("Settings:"));
    for (int key = 0; key < FH_KEY_COUNT; key++) {
        const char *value = text_of(json_object_object_get(info, "settings"), fh_key_name(key));
        const char *source =
            text_of(json_object_object_get(info, "setting_sources"), fh_key_name(key));
        if (value && g_str_equal(source, "default"))
            g_print("  %s = %s\n", fh_key_name(key), value);
        else if (value)
            g_print("  %s = %s (%s)\n", fh_key_name(key), value, source);
    }
}

static void print_for_people(json_object *info)
{
    /* Translators: a file, its orientation, its sizes, and ", infinite" or nothing. */
    g_print(_("%s: %s, %s x %s cells of %s x %s pixels%s\n"), text_of(info, "map"),
            text_of(info, "orientation"), text_of(info, "width"), text_of(info, "height"),
            text_of(info, "tile_width"), text_of(info, "tile_height"),
            g_str_equal(text_of(info, "infinite"), "true") ? _(", infinite") : "");
    print_list(info, "layers", _("Layers:"), print_layer);
    print_list(info, "tilesets", _("Tilesets:"), print_tileset);
    g_print(_("Objects: %s\n"), text_of(info, "objects"));
    json_object_object_foreach (json_object_object_get(info, "object_roles"), role, count)
        g_print("  %s: %s\n", role, json_object_get_string(count));
    print_settings(info);
    print_list(info, "inferred", _("Inferred roles:"), print_inference);
    json_object *spawn = json_object_object_get(info, "spawn");
    if (!spawn)
        g_print("%s\n", _("Spawn: none"));
    else if (text_of(spawn, "id"))
        g_print(_("Spawn: %s,%s, from object %s\n"), text_of(spawn, "x"), text_of(spawn, "y"),
                text_of(spawn, "id"));
    else
        g_print(_("Spawn: %s,%s, from a tile\n"), text_of(spawn, "x"), text_of(spawn, "y"));
    print_list(info, "problems", _("Problems:"), print_problem);
}

static FhExit run_info(const FhInvocation *invocation)
{
    if (as_json)
        fh_language_use_english();
    FhMap *map = fh_command_open(invocation, invocation->files[0], fh_meter_part(0, 1));
    fh_meter_hide();
    if (!map)
        return FH_EXIT_BAD_INPUT;
    g_autoptr(FhBuilder) builder = fh_builder_new(map, invocation->overrides);
    const FhLevel *level = fh_builder_level(builder);
    json_object *info = describe(invocation->files[0], map, fh_builder_setup(builder), level);
    if (as_json)
        puts(json_object_to_json_string_ext(info, JSON_C_TO_STRING_PLAIN |
                                                      JSON_C_TO_STRING_NOSLASHESCAPE));
    else
        print_for_people(info);
    json_object_put(info);
    for (guint i = 0; i < level->issues->len; i++)
        if (g_array_index(level->issues, FhIssue, i).kind == FH_ISSUE_BAD_VALUE)
            g_printerr("%s\n", g_array_index(level->issues, FhIssue, i).message);
    /* Another tool's `collision` values are only listed; our own settings have to be right. */
    return fh_builder_setup(builder)->issues->len ? FH_EXIT_BAD_INPUT : FH_EXIT_FINE;
}

const FhCommand fh_command_info = {
    "info",  N_("MAP"), N_("Describe a map, its settings and what collides"), 1, 1,
    options, run_info,
};
