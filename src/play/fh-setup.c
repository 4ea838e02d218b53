#include "fh-setup.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static const char *const own_keys[FH_KEY_COUNT - FH_KEY_NAMES] = {
    "solid_names", "one_way_names", "ladder_names", "hazard_names",  "spawn_names",
    "exit_names",  "sprite",        "sprite_width", "sprite_height",
};

const char *fh_key_name(int key)
{
    return key < FH_KEY_NAMES ? fh_setting_at(key)->key : own_keys[key - FH_KEY_NAMES];
}

int fh_key_find(const char *name)
{
    for (int key = 0; key < FH_KEY_COUNT; key++)
        if (g_ascii_strcasecmp(name, fh_key_name(key)) == 0)
            return key;
    return -1;
}

const char *fh_key_type(int key)
{
    static const char *const types[] = {[FH_SETTING_CHOICE] = "string",
                                        [FH_SETTING_BOOLEAN] = "bool",
                                        [FH_SETTING_INTEGER] = "int",
                                        [FH_SETTING_DECIMAL] = "float"};
    if (key < FH_KEY_NAMES)
        return types[fh_setting_at(key)->type];
    if (key == FH_KEY_SPRITE)
        return "file";
    return key < FH_KEY_SPRITE ? "string" : "int";
}

const char *fh_setting_unit(const FhSettingInfo *setting)
{
    /* The core has no translations, so its units are listed here. */
    G_GNUC_UNUSED static const char *const units[] = {
        N_("pixels"), N_("tiles"), N_("ticks"), N_("seconds"), N_("tiles a second"), N_("jumps")};
    return *setting->unit ? _(setting->unit) : "";
}

static char *setting_text(const FhSettingInfo *setting, int32_t value)
{
    if (value == FH_AUTO)
        return NULL;
    if (setting->type == FH_SETTING_CHOICE)
        return g_strdup(setting->choices[value]);
    if (setting->type == FH_SETTING_BOOLEAN)
        return g_strdup(value ? "true" : "false");
    double scale = setting->type == FH_SETTING_DECIMAL ? FH_DECIMAL_ONE : 1;
    return g_strdup(fh_number_text(value / scale).text);
}

char *fh_setup_text(const FhSetup *setup, int key)
{
    if (key < FH_KEY_NAMES)
        return setting_text(fh_setting_at(key),
                            fh_settings_get(&setup->settings, fh_setting_at(key)));
    if (key < FH_KEY_SPRITE)
        return g_strdup(setup->names[FH_PART_SOLID + key - FH_KEY_NAMES]);
    if (key == FH_KEY_SPRITE)
        return g_strdup(setup->sprite);
    int size = key == FH_KEY_SPRITE_WIDTH ? setup->sprite_width : setup->sprite_height;
    return size ? g_strdup_printf("%d", size) : NULL;
}

static gboolean parse_setting(const FhSettingInfo *setting, const char *text, FhSettings *settings)
{
    if (setting->default_value == FH_AUTO && g_ascii_strcasecmp(text, "auto") == 0)
        return fh_settings_set(settings, setting, FH_AUTO);
    if (setting->type == FH_SETTING_CHOICE) {
        for (int i = 0; setting->choices[i]; i++)
            if (fh_names_match(text, setting->choices[i]))
                return fh_settings_set(settings, setting, i);
        return FALSE;
    }
    gboolean flag;
    if (setting->type == FH_SETTING_BOOLEAN)
        return fh_bool_parse(text, &flag) && fh_settings_set(settings, setting, flag);
    double number;
    if (!fh_number_parse(text, &number) || number < 0 || number > G_MAXINT32)
        return FALSE;
    if (setting->type == FH_SETTING_DECIMAL)
        return fh_settings_set(settings, setting, llround(number * FH_DECIMAL_ONE));
    return number == floor(number) && fh_settings_set(settings, setting, llround(number));
}

static char *allowed_values(const FhSettingInfo *setting)
{
    if (setting->type == FH_SETTING_CHOICE) {
        g_autofree char *choices = g_strjoinv(", ", (char **)setting->choices);
        return g_strdup_printf(_("one of %s"), choices);
    }
    if (setting->type == FH_SETTING_BOOLEAN)
        return g_strdup(_("true or false"));
    g_autofree char *low = setting_text(setting, setting->minimum);
    g_autofree char *high = setting_text(setting, setting->maximum);
    g_autofree char *range = setting->type == FH_SETTING_INTEGER
                                 ? g_strdup_printf(_("a whole number from %s to %s"), low, high)
                                 : g_strdup_printf(_("a number from %s to %s"), low, high);
    return *setting->unit ? g_strdup_printf("%s (%s)", range, fh_setting_unit(setting))
                          : g_steal_pointer(&range);
}

/* Returns NULL, or what would be allowed. `property` is NULL for an override. */
static char *store(FhSetup *setup, int key, const char *value, const FhNode *property)
{
    if (key < FH_KEY_NAMES) {
        const FhSettingInfo *setting = fh_setting_at(key);
        return parse_setting(setting, value, &setup->settings) ? NULL : allowed_values(setting);
    }
    if (key < FH_KEY_SPRITE) {
        char **names = &setup->names[FH_PART_SOLID + key - FH_KEY_NAMES];
        g_free(*names);
        *names = g_strdup(value);
    } else if (key == FH_KEY_SPRITE) {
        g_clear_pointer(&setup->sprite, g_free);
        if (*value)
            setup->sprite = property ? fh_document_resolve(fh_node_document(property), value)
                                     : g_canonicalize_filename(value, NULL);
    } else {
        gint64 size;
        if (!g_ascii_string_to_signed(value, 10, 0, FH_MAX_CELL_SIZE, &size, NULL))
            return g_strdup_printf(_("a whole number from 0 to %d (pixels)"), FH_MAX_CELL_SIZE);
        *(key == FH_KEY_SPRITE_WIDTH ? &setup->sprite_width : &setup->sprite_height) = (int)size;
    }
    return NULL;
}

static void apply(FhSetup *setup, FhSource source, const FhNode *property, const char *name,
                  const char *text)
{
    const char *origin = source == FH_FROM_OVERRIDE ? "--set: " : "";
    g_autofree char *trimmed = g_strstrip(g_strdup(name));
    g_autofree char *value = g_strstrip(g_strdup(text));
    gboolean prefixed = !g_ascii_strncasecmp(trimmed, FH_SETTING_PREFIX, strlen(FH_SETTING_PREFIX));
    if (!prefixed && source == FH_FROM_MAP)
        return;
    const char *key_name = trimmed + (prefixed ? strlen(FH_SETTING_PREFIX) : 0);
    int key = fh_key_find(key_name);
    if (key < 0) {
        /* A profile may hold the game's own properties too. */
        if ((!prefixed && source == FH_FROM_PROFILE) ||
            (source == FH_FROM_MAP && g_str_equal(name, FH_SETTING_PREFIX "profile")))
            return;
        g_autoptr(GString) keys = g_string_new(fh_key_name(0));
        for (int each = 1; each < FH_KEY_COUNT; each++)
            g_string_append_printf(keys, ", %s", fh_key_name(each));
        fh_issues_add(setup->issues, FH_ISSUE_BAD_VALUE, property,
                      /* Translators: the first %s is "--set: " or nothing. */
                      _("%sthere is no setting “%s”; use one of %s"), origin, trimmed, keys->str);
        return;
    }
    g_autofree char *allowed = store(setup, key, value, property);
    if (allowed)
        /* Translators: "--set: " or nothing, a setting, a value, and "one of …" or "a number …". */
        fh_issues_add(setup->issues, FH_ISSUE_BAD_VALUE, property, _("%s%s cannot be “%s”; use %s"),
                      origin, trimmed, value, allowed);
    else
        setup->sources[key] = source;
}

static void apply_properties(FhSetup *setup, FhSource source, const FhNode *owner)
{
    FH_FOR_PROPERTIES (property, owner)
        apply(setup, source, property, fh_node_string(property, "name", ""),
              fh_property_value(property));
}

static void apply_profile(FhSetup *setup, const FhMap *map)
{
    const FhNode *property = fh_property_find(map->root, FH_SETTING_PREFIX "profile");
    if (!property || !*fh_property_value(property))
        return;
    const FhDocument *profile = fh_map_profile(map);
    if (profile)
        apply_properties(setup, FH_FROM_PROFILE, &profile->node);
    else if (fh_map_profile_fault(map))
        fh_issues_add(setup->issues, FH_ISSUE_BAD_VALUE, NULL, "%s", fh_map_profile_fault(map));
    else
        fh_issues_add(setup->issues, FH_ISSUE_BAD_VALUE, property,
                      _("the profile “%s” is missing, or is not an XML file with one <properties> "
                        "element; correct the file or foothold.profile"),
                      fh_property_value(property));
}

FhSetup *fh_setup_read(const FhMap *map, GStrv overrides)
{
    FhSetup *setup = g_new0(FhSetup, 1);
    setup->settings = fh_settings_default();
    setup->issues = fh_issues_new();
    apply_profile(setup, map);
    apply_properties(setup, FH_FROM_MAP, map->root);
    for (GStrv override = overrides; override && *override; override++) {
        g_auto(GStrv) halves = g_strsplit(*override, "=", 2);
        if (g_strv_length(halves) == 2)
            apply(setup, FH_FROM_OVERRIDE, NULL, halves[0], halves[1]);
        else
            fh_issues_add(setup->issues, FH_ISSUE_BAD_VALUE, NULL,
                          _("--set: “%s” has no value; write KEY=VALUE"), *override);
    }
    setup->roles = fh_roles_new(setup->settings.movement == FH_MOVEMENT_PLATFORMER,
                                (const char *const *)setup->names);
    return setup;
}

void fh_setup_free(FhSetup *setup)
{
    if (!setup)
        return;
    for (guint i = 0; i < G_N_ELEMENTS(setup->names); i++)
        g_free(setup->names[i]);
    g_free(setup->sprite);
    fh_roles_free(setup->roles);
    g_array_unref(setup->issues);
    g_free(setup);
}

FhSettings fh_settings_worked_out(const FhSettings *settings, const FhMap *map)
{
    FhRules rules;
    fh_rules_init(&rules, settings, CLAMP(map->tile_width, 1, FH_MAX_CELL_SIZE),
                  CLAMP(map->tile_height, 1, FH_MAX_CELL_SIZE));
    FhSettings exact = *settings;
    exact.body_width = rules.body_width;
    exact.body_height = rules.body_height;
    if (exact.corner_nudge == FH_AUTO)
        exact.corner_nudge = rules.corner_nudge;
    return exact;
}
