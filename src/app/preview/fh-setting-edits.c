#include "fh-setting-edits.h"

#include "fh-survey.h"

#include <glib/gi18n.h>

/* A key that a preset leaves out keeps its value. */
static const struct {
    const char *name, *values;
} presets[] = {
    {"tight", "movement=platformer run_speed=9 accel_time=0.04 jump_height=3.25 jump_time=0.32 "
              "max_fall_speed=26 coyote_ticks=6 jump_buffer_ticks=6"},
    {"floaty", "movement=platformer run_speed=7 accel_time=0.3 jump_height=4.25 jump_time=0.65 "
               "max_fall_speed=11 coyote_ticks=9 jump_buffer_ticks=9"},
    {"heavy", "movement=platformer run_speed=6 accel_time=0.35 jump_height=2.25 jump_time=0.3 "
              "max_fall_speed=36 coyote_ticks=3 jump_buffer_ticks=4"},
    {"topdown", "movement=topdown run_speed=6 accel_time=0.08"},
    {"grid", "movement=grid step_ticks=10"},
};

static char *property_name(int key)
{
    return g_strconcat(FH_SETTING_PREFIX, fh_key_name(key), NULL);
}

static void set(FhHistory *history, FhNode *owner, int key, const char *value)
{
    g_autofree char *name = property_name(key);
    if (value)
        fh_edit_property(history, owner, name, fh_key_type(key), value);
    else
        fh_edit_remove_property(history, owner, name);
}

void fh_edit_setting(FhHistory *history, int key, const char *value)
{
    fh_history_begin(history, _("Change Setting"));
    set(history, fh_history_map(history)->root, key, value);
    fh_history_commit_merging(history, value ? g_str_hash(fh_key_name(key)) : 0);
}

void fh_edit_preset(FhHistory *history, const char *name)
{
    fh_history_begin(history, _("Apply Preset"));
    for (guint i = 0; i < G_N_ELEMENTS(presets); i++) {
        if (!g_str_equal(presets[i].name, name))
            continue;
        g_auto(GStrv) words = g_strsplit_set(presets[i].values, " =", -1);
        for (GStrv word = words; *word; word += 2)
            set(history, fh_history_map(history)->root, fh_key_find(word[0]), word[1]);
    }
    fh_history_commit(history);
}

static FhDocument *profile_at(FhMap *map, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(GError) failure = NULL;
    FhDocument *profile = fh_map_load_document(map, absolute, &failure);
    if (g_error_matches(failure, FH_ERROR, FH_ERROR_NOT_FOUND)) {
        profile = fh_document_new(absolute, FH_SYNTAX_XML);
        fh_node_add(&profile->node, FH_TAG_PROPERTIES, NULL);
        fh_map_adopt_document(map, profile);
    } else if (!profile || fh_document_root(profile)->tag != FH_TAG_PROPERTIES) {
        fh_fail(error, FH_ERROR_BAD_INPUT, absolute, 0,
                _("this is not a profile; choose a new name, or an XML file with one <properties> "
                  "element"));
        return NULL;
    }
    return profile;
}

gboolean fh_edit_move_settings_to_profile(FhHistory *history, const char *path, GError **error)
{
    FhMap *map = fh_history_map(history);
    FhDocument *profile = path ? profile_at(map, path, error) : fh_map_profile(map);
    if (!profile)
        return FALSE;
    g_autoptr(FhSetup) setup = fh_setup_read(map, NULL);
    fh_history_begin(history, _("Save Settings to Profile"));
    if (path) {
        g_autofree char *reference = fh_path_relative(map->document->base, profile->path);
        fh_edit_property(history, map->root, FH_SETTING_PREFIX "profile", "file", reference);
    }
    for (int key = 0; key < FH_KEY_COUNT; key++) {
        if (setup->sources[key] != FH_FROM_MAP)
            continue;
        g_autofree char *value = key == FH_KEY_SPRITE && setup->sprite
                                     ? fh_path_relative(profile->base, setup->sprite)
                                     : fh_setup_text(setup, key);
        /* An object's id means nothing in the game's other maps. */
        if (value && key >= FH_KEY_NAMES && key < FH_KEY_SPRITE && strchr(value, '#'))
            continue;
        set(history, &profile->node, key, value);
        set(history, map->root, key, NULL);
    }
    fh_history_commit(history);
    return TRUE;
}

static void add_name(GPtrArray *names, const char *name, const char *unless)
{
    if (*name && !(unless && fh_names_match(name, unless)) &&
        !g_ptr_array_find_with_equal_func(names, name, (GEqualFunc)fh_names_match, NULL))
        g_ptr_array_add(names, (gpointer)name);
}

/* Lists the names that have `part` in this map now, with or without `word`. */
static void list_names(FhHistory *history, const FhSetup *setup, const GArray *inferred,
                       FhPart part, const char *word, gboolean with)
{
    if (part == FH_PART_NONE || part > FH_PART_EXIT)
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_auto(GStrv) listed = g_strsplit(setup->names[part] ? setup->names[part] : "", ",", -1);
    for (GStrv name = listed; *name; name++)
        add_name(names, g_strstrip(*name), word);
    for (guint i = 0; i < inferred->len; i++) {
        FhRuling ruling = g_array_index(inferred, FhRuling, i);
        if (ruling.part == part && !ruling.listed)
            add_name(names, ruling.word, word);
    }
    if (with)
        add_name(names, word, NULL);
    g_ptr_array_add(names, NULL);
    g_autofree char *value = g_strjoinv(", ", (GStrv)names->pdata);
    set(history, fh_history_map(history)->root, FH_KEY_NAMES + (int)part - FH_PART_SOLID, value);
}

void fh_edit_part(FhHistory *history, FhRuling ruling, FhPart part)
{
    fh_history_begin(history, _("Change Role"));
    if (fh_tag_is_layer(ruling.node->tag)) {
        fh_edit_property(history, (FhNode *)ruling.node, "collision", NULL, fh_part_name(part));
    } else {
        /* By name, so that tilesets which other maps share stay as they are. */
        const FhMap *map = fh_history_map(history);
        g_autoptr(FhSetup) setup = fh_setup_read(map, NULL);
        g_autoptr(GArray) inferred = fh_roles_list_inferred(setup->roles, map);
        list_names(history, setup, inferred, ruling.part, ruling.word, FALSE);
        list_names(history, setup, inferred, part, ruling.word, TRUE);
    }
    fh_history_commit(history);
}

void fh_edit_spawn(FhHistory *history, const FhObject *object)
{
    g_autofree char *value = g_strdup_printf("#%d", object->id);
    fh_history_begin(history, _("Change Spawn"));
    set(history, fh_history_map(history)->root, FH_KEY_NAMES + FH_PART_SPAWN - FH_PART_SOLID,
        value);
    fh_history_commit(history);
}
