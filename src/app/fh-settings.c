#include "fh-settings.h"

#include "fh-file-path.h"

enum {
    MAX_RECENT_FILES = 8
};

/* In a build folder the schema is beside the program, and under a prefix that the desktop does
 * not search it is in that prefix's share folder. */
static GSettingsSchema *find_own_schema(void)
{
    static const char *const folders[] = {".", "../share/glib-2.0/schemas"};
    g_autofree char *beside = fh_program_folder();
    for (gsize i = 0; beside && i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = g_build_filename(beside, folders[i], NULL);
        g_autoptr(GSettingsSchemaSource) source =
            g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
        GSettingsSchema *schema =
            source ? g_settings_schema_source_lookup(source, FH_APP_ID, FALSE) : NULL;
        if (schema)
            return schema;
    }
    return NULL;
}

GSettings *fh_settings(void)
{
    static GSettings *settings;
    if (!settings) {
        g_autoptr(GSettingsSchema) schema = find_own_schema();
        settings = schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(FH_APP_ID);
    }
    return settings;
}

GStrv fh_recent_files(void)
{
    g_autoptr(GVariant) paths = g_settings_get_value(fh_settings(), "recent-files");
    return g_variant_dup_bytestring_array(paths, NULL);
}

void fh_recent_files_add(const char *path)
{
    g_auto(GStrv) earlier = fh_recent_files();
    const char *paths[MAX_RECENT_FILES] = {path};
    int count = 1;
    for (char **other = earlier; *other && count < MAX_RECENT_FILES; other++) {
        if (!g_str_equal(*other, path))
            paths[count++] = *other;
    }
    g_settings_set_value(fh_settings(), "recent-files",
                         g_variant_new_bytestring_array(paths, count));
}
