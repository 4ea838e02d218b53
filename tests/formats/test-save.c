#include "maps.h"

#include <string.h>

#define TILESET(name) DECLARATION "<tileset name=\"" name "\" tilewidth=\"8\" tileheight=\"8\"/>\n"
#define USES_TILESET MAP(" <tileset firstgid=\"1\" source=\"set.tsx\"/>\n" CSV_LAYER)
#define SHEET "foothold-starter.png"

typedef struct {
    char *path, *tileset_path;
    FhMap *map;
} Project;

static Project open_project(void)
{
    Project project = {fh_test_write("game/level.tmx", USES_TILESET),
                       fh_test_write("game/set.tsx", TILESET("old")), NULL};
    project.map = fh_map_open(project.path, NULL, NULL);
    g_assert_nonnull(project.map);
    return project;
}

static void close_project(Project *project)
{
    fh_map_free(project->map);
    g_free(project->path);
    g_free(project->tileset_path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Project, close_project)

static FhNode *tileset_of(const FhMap *map)
{
    return &map->tilesets[0].tileset->node;
}

static void save(FhMap *map, const char *path)
{
    g_autoptr(GError) error = NULL;
    fh_map_save(map, path, NULL, &error);
    g_assert_no_error(error);
}

FH_TEST(writes_a_tileset_only_when_it_has_changed)
{
    g_auto(Project) project = open_project();
    FhDocument *tileset = fh_node_document(tileset_of(project.map));
    g_autofree char *etag = fh_file_etag(project.tileset_path);
    save(project.map, project.path);
    g_autofree char *after = fh_file_etag(project.tileset_path);
    g_assert_cmpstr(after, ==, etag);

    set_attr(project.map, tileset_of(project.map), "name", "new");
    save(project.map, project.path);
    assert_file(project.tileset_path, TILESET("new"));
    assert_file(project.path, USES_TILESET);
    g_assert_false(fh_document_is_modified(tileset));
    g_assert_false(fh_document_changed_on_disk(tileset));
    g_assert_false(fh_document_changed_on_disk(project.map->document));
}

FH_TEST(never_silently_replaces_a_change_from_outside)
{
    g_auto(Project) project = open_project();
    set_attr(project.map, tileset_of(project.map), "name", "ours");
    overwrite("game/level.tmx", "theirs");
    g_assert_true(fh_document_changed_on_disk(project.map->document));

    g_autoptr(GError) error = NULL;
    g_assert_false(fh_map_save(project.map, project.path, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    assert_file(project.path, "theirs");
    assert_file(project.tileset_path, TILESET("old"));
    g_assert_true(fh_document_is_modified(fh_node_document(tileset_of(project.map))));

    g_assert_true(
        fh_map_save(project.map, project.path, &(FhWriteOptions){.overwrite = TRUE}, NULL));
    assert_file(project.path, USES_TILESET);
}

FH_TEST(a_map_never_replaces_its_tileset)
{
    g_auto(Project) project = open_project();
    g_assert_false(fh_map_save(project.map, project.tileset_path, NULL, NULL));
    set_attr(project.map, tileset_of(project.map), "name", "new");
    g_assert_false(fh_map_save(project.map, project.tileset_path, NULL, NULL));
    assert_file(project.tileset_path, TILESET("old"));
}

FH_TEST(an_imported_level_never_replaces_its_project)
{
    static const char text[] = "{\"jsonVersion\":\"1.5.3\",\"defs\":{},\"levels\":[{\"pxWid\":8,"
                               "\"pxHei\":8,\"layerInstances\":[]}]}";
    g_autofree char *path = fh_test_write("world.json", text);
    g_autoptr(FhMap) map = fh_map_open(path, NULL, NULL);
    g_assert_false(fh_map_save(map, path, NULL, NULL));
    assert_file(path, text);
}

#define REFERENCES(tileset, picture, object, file)                                                 \
    MAP("<tileset firstgid='1' source='" tileset "'/><imagelayer><image source='" picture "'/>"    \
        "</imagelayer><objectgroup><object template='" object "'><properties>"                     \
        "<property name='a' type='file' value='" file "'/><property name='b' value='a.txt'/>"      \
        "<property name='c' type='file' value=''/><property name='d' type='file' value='/a.txt'/>" \
        "</properties></object></objectgroup>")

FH_TEST(references_lead_to_the_same_files_from_another_folder)
{
    static const char text[] = REFERENCES("sets\\a.tsx", "./é.png", "../a.tx", "a.txt");
    g_autofree char *path = fh_test_write("game/level.tmx", text);
    g_autofree char *elsewhere = fh_test_path("other/level.tmx");
    g_autoptr(FhMap) map = fh_map_open(path, NULL, NULL);
    save(map, elsewhere);
    assert_file(elsewhere,
                REFERENCES("../game/sets/a.tsx", "../game/é.png", "../a.tx", "../game/a.txt"));
    g_assert_cmpstr(map->document->path, ==, elsewhere);
    save(map, path);
    assert_file(path, text);
}

static gpointer run_save(gpointer save)
{
    return fh_save_run(save, NULL) ? save : NULL;
}

FH_TEST(edits_made_during_a_save_stay_unsaved)
{
    g_auto(Project) project = open_project();
    FhDocument *document = project.map->document;
    set_attr(project.map, project.map->root, "class", "saved");
    guint64 saved_stamp = document->stamp;
    g_autofree char *expected = text_of(project.map);

    g_autoptr(FhSave) pending = fh_save_new(project.map, project.path, NULL);
    GThread *thread = g_thread_new("save", run_save, pending);
    set_attr(project.map, project.map->root, "class", "later");
    fh_cells_set(first_cells(project.map), 0, 0, 9);
    g_assert_nonnull(g_thread_join(thread));
    fh_save_finish(pending, project.map);

    assert_file(project.path, expected);
    g_assert_cmpuint(document->saved_stamp, ==, saved_stamp);
    g_assert_true(fh_document_is_modified(document));
    g_assert_false(fh_document_changed_on_disk(document));
}

FH_TEST(refuses_to_write_what_could_not_be_read)
{
    g_auto(Project) project = open_project();
    g_autoptr(GError) error = NULL;
    set_attr(project.map, project.map->root, "infinite", "1");
    fh_cells_set(first_cells(project.map), 2 * FH_MAX_MAP_SIDE, 0, 1);
    g_assert_false(fh_map_save(project.map, project.path, NULL, &error));
    g_assert_error(error, FH_ERROR, FH_ERROR_TOO_LARGE);
    assert_file(project.path, USES_TILESET);
}

static void save_starter(const char *name, const char *sheet)
{
    g_autofree char *path = fh_test_path(name), *source = g_strdup_printf("source=\"%s\"", sheet);
    g_autoptr(FhMap) map = fh_map_open_built_in("starter/platformer", NULL);
    g_assert_null(map->document->path);
    for (int round = 0; round < 2; round++) {
        save(map, path);
        g_autofree char *text = fh_test_read(path);
        g_assert_nonnull(strstr(text, source));
        g_assert_true(g_str_has_suffix(map->tilesets[0].tileset->sheet->path, sheet));
        g_assert_false(fh_document_is_modified(map->document));
    }
    g_autoptr(FhMap) again = fh_map_open(path, NULL, NULL);
    g_autoptr(GArray) problems = fh_map_problems(again);
    g_assert_cmpuint(problems->len, ==, 0);
}

FH_TEST(attachments_are_shared_and_replace_nothing)
{
    g_autofree char *other = fh_test_write("b/" SHEET, "somebody's own");
    g_autofree char *sheet = fh_test_path("a/" SHEET);
    save_starter("a/one.tmx", SHEET);
    save_starter("a/two.tmx", SHEET);
    g_assert_cmpuint(count_beside(sheet), ==, 3);
    save_starter("b/one.tmx", "foothold-starter-2.png");
    assert_file(other, "somebody's own");
    save_starter("at-home.tmx", SHEET);
}

FH_TEST(reads_a_profile)
{
    g_autofree char *path =
        fh_test_write("game.xml", "<properties><property name='a'/></properties>");
    g_autoptr(FhDocument) profile = fh_file_loader.read_document(path, NULL);
    g_assert_cmpint(fh_document_root(profile)->first_child->tag, ==, FH_TAG_PROPERTY);
    g_assert_nonnull(profile->etag);
}

FH_TEST(a_map_opens_whatever_it_is_called)
{
    g_autofree char *path = fh_test_write("level.bak", MAP(CSV_LAYER));
    g_autoptr(FhMap) map = fh_map_open(path, NULL, NULL);
    save(map, path);
    assert_file(path, MAP(CSV_LAYER));
    g_assert_cmpstr(fh_format_for_path("A.TMX")->name, ==, "tmx");
}

FH_TEST(a_crowded_map_keeps_its_bytes_and_its_line_numbers)
{
    g_autoptr(GString) text =
        g_string_new("<map " MAP_ATTRS ">" CSV_LAYER "<objectgroup name='a'>");
    for (int i = 0; i < 20000; i++)
        g_string_append_printf(text, "<object id='%d'><point/><!-- a remark --></object>\n", i);
    g_autofree char *cut = fh_test_write("cut.tmx", text->str);
    g_string_append(text, "</objectgroup>" CSV_LAYER "</map>");
    g_autofree char *path = fh_test_write("whole.tmx", text->str);
    g_autoptr(FhMap) map = fh_map_open(path, NULL, NULL);
    assert_text(map, text->str);

    g_autoptr(GError) error = NULL;
    g_assert_null(fh_map_open(cut, NULL, &error));
    g_assert_nonnull(strstr(error->message, "cut.tmx:20006: the file ends too soon"));
}

FH_TEST(an_output_can_protect_all_that_a_map_reads)
{
    static const char *const names[] = {"level.tmx", "set.tsx",  "feel.xml", "other.png",
                                        "sky.png",   "hero.png", "spare.png"};
    overwrite(names[0], MAP("<properties><property name='Foothold.Sprite' value='hero.png'/>"
                            "<property name='foothold.profile' value='feel.xml'/></properties>"
                            "<tileset firstgid='1' source='set.tsx'/>"
                            "<imagelayer><image source='sky.png'/></imagelayer>"));
    overwrite(names[1], TILESET("a"));
    overwrite(names[2], "<properties><property name='sprite' value='spare.png'/></properties>");
    for (gsize i = 3; i < G_N_ELEMENTS(names); i++)
        overwrite(names[i], "");
    g_autofree char *map_path = fh_test_path(names[0]);
    g_autoptr(FhMap) map = fh_map_open(map_path, NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = fh_test_path(names[i]);
        g_autoptr(FhOutput) output = fh_output_new();
        fh_output_protect_map(output, map);
        fh_output_file(output, path);
        g_assert_cmpint(fh_output_commit(output, NULL), ==, i == 3);
    }
}
