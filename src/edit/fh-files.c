#include "fh-files.h"

#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

void fh_node_rebase(FhNode *top, const FhDocument *from, const FhDocument *to,
                    GHashTable *attachments)
{
    static const char *const names[] = {"source", "template", "target", "value"};
    for (FhNode *node = top; node; node = fh_node_walk(top, node, TRUE))
        for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
            const char *reference = fh_node_get(node, names[i]);
            if (!reference || !fh_node_attr_is_path(node, names[i]) ||
                (attachments && g_hash_table_contains(attachments, reference)))
                continue;
            g_autofree char *respelt = fh_document_reference(from, reference, to->base);
            fh_node_set(node, names[i], respelt);
        }
}

gboolean fh_measure_image(FhMap *map, const char *path, FhRect *size, GError **error)
{
    *size = (FhRect){0};
    return fh_map_measure_image(map, path, &size->width, &size->height) ||
           fh_fail(error, FH_ERROR_BAD_INPUT, path, 0,
                   _("this is not an image that can be read; choose a PNG or another picture"));
}

FhNode *fh_image_node_new(FhMap *map, const FhDocument *document, const char *path)
{
    g_autofree char *source = fh_path_relative(document->base, path);
    FhNode *image = fh_node_add(NULL, FH_TAG_IMAGE, "source", source, NULL);
    FhRect size;
    if (fh_measure_image(map, path, &size, NULL)) {
        fh_node_set_number(image, "width", size.width);
        fh_node_set_number(image, "height", size.height);
    }
    return image;
}

void fh_edit_image(FhHistory *history, FhNode *owner, const char *path)
{
    FhNode *image = fh_node_child(owner, FH_TAG_IMAGE);
    g_autoptr(FhNode) model =
        fh_image_node_new(fh_history_map(history), fh_node_document(owner), path);
    if (!image) {
        fh_edit_insert(history, owner, g_steal_pointer(&model),
                       fh_node_place_for(owner, FH_TAG_IMAGE));
        return;
    }
    FhNode *embedded = fh_node_child(image, FH_TAG_DATA);
    if (embedded) {
        fh_edit_remove(history, embedded);
        fh_edit_attr(history, image, "format", NULL);
    }
    FH_FOR_ATTRS (attr, model)
        fh_edit_attr(history, image, attr.name, attr.value);
}

FhNode *fh_load_root(FhMap *map, const char *path, FhTag kind, GError **error)
{
    FhDocument *document = fh_map_load_document(map, path, error);
    FhNode *root = document ? fh_document_root(document) : NULL;
    if (!root || (root->tag == kind &&
                  (kind != FH_TAG_TEMPLATE || fh_node_child(root, FH_TAG_OBJECT) != NULL)))
        return root;
    fh_node_fail(root, error, FH_ERROR_BAD_INPUT, "%s",
                 kind == FH_TAG_TILESET ? _("this is not a tileset; choose a .tsx or .tsj file")
                                        : _("this is not a template; choose a .tx or .tj file"));
    return NULL;
}

FhDocument *fh_side_document_new(const FhMap *map, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        g_autofree char *used =
            document->path ? g_canonicalize_filename(document->path, NULL) : NULL;
        if (g_strcmp0(used, absolute) == 0) {
            fh_fail(error, FH_ERROR_USAGE, path, 0,
                    _("the map uses this file already; choose another name"));
            return NULL;
        }
    }
    g_autofree char *lower = g_ascii_strdown(path, -1);
    gboolean json = g_str_has_suffix(lower, ".json") || g_str_has_suffix(lower, ".tsj") ||
                    g_str_has_suffix(lower, ".tj");
    return fh_document_new(absolute, json ? FH_SYNTAX_JSON : FH_SYNTAX_XML);
}

static gboolean is_usable(FhMap *map, FhProblemKind kind, const char *path, GError **error)
{
    FhRect size;
    if (kind == FH_PROBLEM_MISSING_IMAGE)
        return fh_measure_image(map, path, &size, error);
    FhTag tag = kind == FH_PROBLEM_MISSING_TILESET ? FH_TAG_TILESET : FH_TAG_TEMPLATE;
    return fh_load_root(map, path, tag, error) != NULL;
}

/* Files that were missing from the same folder have usually moved with it. */
static void add_companions(GHashTable *moves, FhMap *map, const char *old_path, const char *path)
{
    g_autofree char *old_folder = g_path_get_dirname(old_path), *folder = g_path_get_dirname(path);
    g_autoptr(GArray) problems = fh_map_problems(map);
    for (guint i = 0; i < problems->len; i++) {
        const FhProblem *other = &g_array_index(problems, FhProblem, i);
        if (other->kind == FH_PROBLEM_SHEET_CHANGED || !*other->path ||
            g_hash_table_contains(moves, other->path))
            continue;
        g_autofree char *way = fh_path_relative(old_folder, other->path);
        g_autofree char *guess = g_canonicalize_filename(way, folder);
        if (!g_str_has_prefix(way, "../") && is_usable(map, other->kind, guess, NULL))
            g_hash_table_insert(moves, g_strdup(other->path), g_steal_pointer(&guess));
    }
}

static void follow_moves(FhHistory *history, FhDocument *document, GHashTable *moves)
{
    FhNode *top = &document->node;
    for (FhNode *node = top; node; node = fh_node_walk(top, node, TRUE)) {
        const char *name = node->tag == FH_TAG_OBJECT ? "template" : "source";
        if (!fh_node_get(node, name) || !fh_node_attr_is_path(node, name))
            continue;
        g_autofree char *old_path = fh_document_resolve(document, fh_node_get(node, name));
        const char *path = g_hash_table_lookup(moves, old_path);
        g_autofree char *reference = path ? fh_path_relative(document->base, path) : NULL;
        if (reference)
            fh_edit_attr(history, node, name, reference);
    }
}

gboolean fh_edit_relocate(FhHistory *history, const FhProblem *problem, const char *path,
                          GError **error)
{
    FhMap *map = fh_history_map(history);
    if (!is_usable(map, problem->kind, path, error))
        return FALSE;
    g_autoptr(GHashTable) moves = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_hash_table_insert(moves, g_strdup(problem->path), g_strdup(path));
    gboolean is_back = g_str_equal(problem->path, path);
    add_companions(moves, map, problem->path, path);

    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    fh_history_begin(history, _("Locate a file"));
    for (guint i = 0; i < documents->len; i++)
        follow_moves(history, documents->pdata[i], moves);
    fh_history_commit(history);
    if (is_back)
        fh_map_reload_images(map);
    return TRUE;
}

static char *free_path(const char *folder, const char *like, GHashTable *taken)
{
    for (guint n = 1;; n++) {
        g_autofree char *name = fh_path_nth_name(like, n);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_hash_table_contains(taken, path) && !g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

/* FALSE if none was left to copy. */
static gboolean copy_edited(FhMap *map, const char *folder, GHashTable *moves, GHashTable *taken)
{
    guint before = g_hash_table_size(moves);
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 1; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        if (!fh_document_is_modified(document) || g_hash_table_contains(moves, document->path) ||
            g_hash_table_lookup(taken, document->path))
            continue;
        FhDocument *copy = fh_document_copy(document);
        g_free(copy->path);
        copy->path = free_path(folder, document->path, taken);
        g_clear_pointer(&copy->etag, g_free);
        copy->saved_stamp = 0;
        g_hash_table_insert(moves, document->path, copy->path);
        g_hash_table_insert(taken, copy->path, copy);
        fh_map_adopt_document(map, copy);
    }
    return g_hash_table_size(moves) > before;
}

void fh_edit_copy_edited_files(FhHistory *history, const char *folder)
{
    FhMap *map = fh_history_map(history);
    g_autoptr(GHashTable) moves = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal); /* to a copy or NULL */
    g_autoptr(GPtrArray) originals = fh_map_documents(map);
    for (guint i = 1; i < originals->len; i++)
        g_hash_table_insert(taken, ((FhDocument *)originals->pdata[i])->path, NULL);
    const FhDocument *profile = fh_map_profile(map);

    fh_history_begin(history, _("Copy the edited files"));
    /* A template that names a copied tileset is edited by that, and so is copied in its turn. */
    while (copy_edited(map, folder, moves, taken)) {
        g_autoptr(GPtrArray) documents = fh_map_documents(map);
        for (guint i = documents->len; i-- > 0;)
            follow_moves(history, documents->pdata[i], moves);
        g_autoptr(GList) copies = g_hash_table_get_values(taken);
        for (const GList *copy = copies; copy; copy = copy->next)
            if (copy->data)
                follow_moves(history, copy->data, moves);
    }
    const char *profile_path = profile ? g_hash_table_lookup(moves, profile->path) : NULL;
    if (profile_path) {
        g_autofree char *reference = fh_path_relative(map->document->base, profile_path);
        FhNode *property = fh_property_find(map->root, "foothold.profile");
        fh_edit_attr(history, property, "type", "file");
        fh_edit_attr(history, property, "value", reference);
    }
    fh_history_commit(history);
}
