/* Finds the levels of an LDtk project: in its own file, in its worlds, or in files of theirs. */
#include "fh-ldtk.h"

#include "fh-tmj.h"

#include <glib/gi18n-lib.h>

typedef struct {
    FhJson level, world;
} Place;

static GArray *find_levels(FhJson project, GError **error)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));

    if (fh_json_kind(fh_json_get(project, "defs")) != FH_JSON_OBJECT) {
        fh_json_fail(project, error, FH_ERROR_BAD_INPUT,
                     _("this is not an LDtk project; open the project's own .ldtk file"));
        return NULL;
    }
    FH_FOR_JSON (level, fh_json_get(project, "levels"))
        g_array_append_vals(places, &(Place){.level = level.value}, 1);
    FH_FOR_JSON (world, fh_json_get(project, "worlds")) {
        FhJson name = fh_json_get(world.value, "identifier");

        FH_FOR_JSON (level, fh_json_get(world.value, "levels"))
            g_array_append_vals(places, &(Place){level.value, name}, 1);
    }
    if (places->len > 0)
        return g_steal_pointer(&places);
    fh_json_fail(project, error, FH_ERROR_BAD_INPUT,
                 _("this project has no levels; add one in LDtk"));
    return NULL;
}

static GStrv list_levels(const FhJsonText *text, GError **error)
{
    g_autoptr(GArray) places = find_levels(fh_json_root(text), error);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    for (guint i = 0; places && i < places->len; i++) {
        const Place *place = &g_array_index(places, Place, i);
        g_autoptr(GString) name = g_string_new(NULL);

        if (fh_json_append(name, place->world))
            g_string_append(name, " / ");
        fh_json_append(name, fh_json_get(place->level, "identifier"));
        g_strv_builder_add(names, name->str);
    }
    return places ? g_strv_builder_end(names) : NULL;
}

/* NULL, with no error, for a level that is in the project's own file. */
static FhJsonText *read_level_file(const char *project, FhJson level, GError **error)
{
    FhJson reference = fh_json_get(level, "externalRelPath");
    g_autofree char *name = fh_json_string(reference);

    if (!name || fh_json_kind(fh_json_get(level, "layerInstances")) != FH_JSON_NONE)
        return NULL;
    g_autoptr(FhDocument) beside = fh_document_new(project, FH_SYNTAX_JSON);
    g_autofree char *path = fh_document_resolve(beside, name);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = fh_file_read(path, &cause);

    if (bytes)
        return fh_json_text_new(path, bytes, error);
    fh_json_fail(reference, error, FH_ERROR_BAD_INPUT, _("the level's own file cannot be read: %s"),
                 cause->message);
    return NULL;
}

static FhDocument *read_text(const FhJsonText *text, const FhReadOptions *options,
                             GHashTable *attachments, GError **error)
{
    const char *path = fh_json_text_path(text);
    g_autoptr(GArray) places = find_levels(fh_json_root(text), error);
    guint index;

    if (!places || !fh_imported_choose_level(path, options, places->len, &index, error))
        return NULL;
    FhJson level = g_array_index(places, Place, index).level;
    GError *failure = NULL;
    g_autoptr(FhJsonText) own_file = read_level_file(path, level, &failure);

    if (failure) {
        g_propagate_error(error, failure);
        return NULL;
    }
    return fh_ldtk_import_level(fh_json_root(text), own_file ? fh_json_root(own_file) : level,
                                options, attachments, error);
}

FhDocument *fh_ldtk_read(const char *path, GBytes *bytes, const FhReadOptions *options,
                         GHashTable *attachments, GError **error)
{
    g_autoptr(FhJsonText) text = fh_json_text_new(path, bytes, error);

    return text ? read_text(text, options, attachments, error) : NULL;
}

GStrv fh_ldtk_list_levels(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(FhJsonText) text = fh_json_text_new(path, bytes, error);

    return text ? list_levels(text, error) : NULL;
}

static gboolean is_project(const FhJsonText *text)
{
    FhJson root = fh_json_root(text);

    return fh_json_get(root, "jsonVersion").start && fh_json_get(root, "defs").start;
}

FhDocument *fh_any_json_read(const char *path, GBytes *bytes, const FhReadOptions *options,
                             GHashTable *attachments, GError **error)
{
    g_autoptr(FhJsonText) text = fh_json_text_new(path, bytes, error);

    if (!text)
        return NULL;
    if (is_project(text))
        return read_text(text, options, attachments, error);
    if (!fh_imported_choose_level(path, options, 1, &(guint){0}, error))
        return NULL;
    return fh_tmj_read_text(g_steal_pointer(&text), options, error);
}

GStrv fh_any_json_list_levels(const char *path, GBytes *bytes, GError **error)
{
    static const char mark[] = "\"jsonVersion\"";
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    /* A large Tiled map is not checked twice. */
    if (!size || !memmem(data, size, mark, strlen(mark)))
        return g_new0(char *, 1);
    g_autoptr(FhJsonText) text = fh_json_text_new(path, bytes, error);

    if (!text)
        return NULL;
    return is_project(text) ? list_levels(text, error) : g_new0(char *, 1);
}
