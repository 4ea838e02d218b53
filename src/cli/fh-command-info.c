/* Prints a map's facts as JSON, or the same facts as text for people. */
#include "fh-command.h"
#include "fh-language.h"
#include "fh-map-facts.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean as_json;

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print one JSON object"), NULL},
    {0},
};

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
    json_object *info = fh_map_facts(invocation->files[0], map, fh_builder_setup(builder), level);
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
