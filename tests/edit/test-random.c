/* Seeded sequences of every kind of edit, which must undo, redo and reopen exactly. */
#include "desk.h"
#include "fh-mirror.h"

typedef struct {
    Desk *desk;
    GRand *random;
    int files;
} Monkey;

static int roll(Monkey *monkey, guint count)
{
    return g_rand_int_range(monkey->random, 0, (int)count);
}

static FhPoint any_point(Monkey *monkey)
{
    FhPoint point = at(monkey->desk, roll(monkey, 15) - 2, roll(monkey, 13) - 2);
    const GArray *handles = fh_toolbox_scene(monkey->desk->toolbox)->handles;
    if (handles->len && roll(monkey, 2))
        return g_array_index(handles, FhHandle, roll(monkey, handles->len)).at;
    return (FhPoint){point.x + roll(monkey, 90) / 7.0, point.y + roll(monkey, 90) / 7.0};
}

static FhTileset *any_tileset(Monkey *monkey)
{
    const FhMap *map = monkey->desk->map;
    FhTileset *tileset =
        map->tileset_count ? map->tilesets[roll(monkey, map->tileset_count)].tileset : NULL;
    return tileset && tileset->tile_count ? tileset : NULL;
}

static guint32 any_id(Monkey *monkey, const FhTileset *tileset)
{
    return tileset->tiles[roll(monkey, tileset->tile_count)].id;
}

static char *new_path(Monkey *monkey, const char *extension)
{
    g_autofree char *name =
        g_strdup_printf("file-%u-%d.%s", g_rand_int(monkey->random), monkey->files++, extension);
    return fh_test_path(name);
}

static void run_any_command(Monkey *monkey)
{
    const FhToolboxCommand *commands = fh_toolbox_commands();
    guint count = 0;
    while (commands[count].id && !g_str_equal(commands[count].id, "recall-stamp-2"))
        count++;
    fh_toolbox_run(monkey->desk->toolbox, commands[roll(monkey, count)].id);
}

static void gesture(Monkey *monkey)
{
    FhToolbox *toolbox = monkey->desk->toolbox;
    FhButton button = roll(monkey, 6) ? FH_BUTTON_LEFT : FH_BUTTON_RIGHT;
    guint modifiers = roll(monkey, 3) ? 0 : (guint)roll(monkey, 8);
    FhPoint point = any_point(monkey);
    fh_toolbox_press(toolbox, point, button, modifiers, 1 + !roll(monkey, 8));
    for (int moves = roll(monkey, 3); moves > 0; moves--) {
        point = any_point(monkey);
        fh_toolbox_move(toolbox, point, modifiers);
        if (!roll(monkey, 12))
            fh_toolbox_key(toolbox, (FhToolKey)roll(monkey, FH_KEY_DOWN + 1), modifiers);
        if (!roll(monkey, 20))
            run_any_command(monkey);
        /* A panel may change the map in the middle of a drag. */
        if (!roll(monkey, 60))
            fh_edit_remove_objects(monkey->desk->history, fh_toolbox_objects(toolbox));
    }
    fh_toolbox_release(toolbox, point, button, modifiers);
    if (!roll(monkey, 4))
        fh_toolbox_key(toolbox, (FhToolKey)roll(monkey, FH_KEY_DOWN + 1), modifiers);
}

static void use_any_tool(Monkey *monkey)
{
    guint count = 0;
    while (fh_tools()[count].id)
        count++;
    use(monkey->desk, roll(monkey, 5) ? fh_tools()[roll(monkey, count)].id : "select-objects");
    for (int i = roll(monkey, 4); i >= 0; i--)
        gesture(monkey);
}

static void edit_terrain(Monkey *monkey, FhTileset *tileset)
{
    FhHistory *history = monkey->desk->history;
    g_autoptr(GPtrArray) sets = fh_tileset_wang_sets(tileset);
    FhNode *set = sets->len ? sets->pdata[roll(monkey, sets->len)]
                            : fh_edit_add_wang_layout(history, tileset, "Ground",
                                                      &fh_wang_layouts()[roll(monkey, 5)], 0);
    if (!set)
        set = fh_edit_add_wang_set(history, tileset, "Own", (FhWangType)roll(monkey, 3));
    fh_toolbox_set_terrain(monkey->desk->toolbox, set, roll(monkey, 4) != 0);
    gesture(monkey);
    if (fh_toolbox_terrain(monkey->desk->toolbox, NULL) != set)
        return;
    int choice = roll(monkey, 8);
    if (choice == 0)
        fh_edit_wang_id(history, set, any_id(monkey, tileset), (FhWangId){{1, 1, 0, 1}});
    else if (choice == 1)
        fh_edit_remove_wang_color(history, set,
                                  1 + roll(monkey, fh_edit_add_wang_color(history, set, "New")));
    else if (choice == 2)
        fh_edit_wang_type(history, set, (FhWangType)roll(monkey, 3));
    else if (choice == 3)
        fh_edit_remove_wang_set(history, set);
}

static void trace_noise(Monkey *monkey, FhTileset *tileset, guint32 id)
{
    FhRect size = fh_tileset_tile(tileset, id)->source;
    g_autofree guint8 *alpha = g_malloc0((gsize)size.width * size.height);
    for (int i = 0; i < MIN(size.width * size.height, 256); i++)
        alpha[i] = (guint8)roll(monkey, 256);
    fh_edit_tile_shapes_from_alpha(monkey->desk->history, tileset, id, alpha);
}

static void edit_tileset(Monkey *monkey, FhTileset *tileset)
{
    FhHistory *history = monkey->desk->history;
    g_autofree char *image = fh_test_path("extra.png"), *sheet = fh_test_path("sheet.png");
    g_autofree char *path = new_path(monkey, roll(monkey, 2) ? "tsx" : "tsj");
    const char *images[] = {image, sheet, NULL};
    guint32 id = tileset ? any_id(monkey, tileset) : 0;
    FhSheet cut = {NULL, images[roll(monkey, 2)], 16, 16, roll(monkey, 2), 0, FALSE, 0};

    switch (tileset ? roll(monkey, 13) : 0) {
    case 0:
        fh_edit_add_sheet(history, &cut, NULL);
        break;
    case 1:
        fh_edit_add_collection(history, "Props", images, NULL);
        break;
    case 2:
        if (tileset->sheet)
            fh_edit_change_sheet(history, tileset, &cut, NULL);
        else if (roll(monkey, 2))
            fh_edit_add_tile_images(history, tileset, images, NULL);
        else
            fh_edit_remove_tiles(history, tileset, &id, 1);
        break;
    case 3:
        fh_edit_embed_tileset(history, tileset);
        break;
    case 4:
        fh_edit_extract_tileset(history, tileset, path, NULL);
        break;
    case 5:
        if (!roll(monkey, 3))
            fh_edit_remove_tileset(history, tileset);
        break;
    case 6:
        fh_edit_tile_frames(history, tileset, id, &(FhFrame){any_id(monkey, tileset), 80},
                            roll(monkey, 2));
        break;
    case 7:
        fh_edit_tile_role(history, tileset, id, roll(monkey, 3) ? "ladder" : NULL);
        break;
    case 8:
        fh_edit_tile_preset(history, tileset, id, &fh_shape_presets()[roll(monkey, 19)]);
        break;
    case 9:
        trace_noise(monkey, tileset, id);
        break;
    default:
        edit_terrain(monkey, tileset);
    }
}

static const char *any_class(Monkey *monkey)
{
    int count = 0;
    while (fh_object_classes[count].name)
        count++;
    return fh_object_classes[roll(monkey, count)].name;
}

static void edit_anything(Monkey *monkey)
{
    Desk *desk = monkey->desk;
    FhTileset *tileset = any_tileset(monkey);
    const GPtrArray *objects = fh_toolbox_objects(desk->toolbox);
    g_autofree char *path = new_path(monkey, roll(monkey, 2) ? "tx" : "tj");
    guint32 gids[4] = {0};
    int choice = roll(monkey, 40);
    if (choice < 14) {
        use_any_tool(monkey);
    } else if (choice < 27) {
        run_any_command(monkey);
    } else if (choice < 32) {
        edit_tileset(monkey, tileset);
    } else if (choice < 34 && tileset) {
        for (int i = 0; i < 4; i++)
            gids[i] = fh_map_gid(desk->map, fh_tileset_tile(tileset, any_id(monkey, tileset)));
        use_stamp(desk, 1 + roll(monkey, 2), 1 + roll(monkey, 2), gids);
    } else if (choice == 34) {
        fh_toolbox_set_object_class(desk->toolbox, any_class(monkey));
        gesture(monkey);
    } else if (choice == 35 && objects->len) {
        if (fh_edit_save_as_template(desk->history, objects->pdata[0], path, NULL))
            fh_toolbox_set_template(desk->toolbox, path, NULL);
    } else if (choice == 36) {
        fh_edit_resize_map(desk->history,
                           (FhRect){roll(monkey, 5) - 2, roll(monkey, 5) - 2, 8 + roll(monkey, 9),
                                    8 + roll(monkey, 9)},
                           roll(monkey, 2));
    } else if (choice == 37) {
        fh_edit_shift_map(
            desk->history, NULL,
            (FhShift){
                roll(monkey, 7) - 3, roll(monkey, 7) - 3, {0}, roll(monkey, 2), roll(monkey, 2)});
    } else {
        for (int i = roll(monkey, 4); i > 0; i--)
            fh_history_undo(desk->history);
        if (roll(monkey, 2))
            fh_history_redo(desk->history);
    }
}

static void assert_same_object(const FhObject *a, const FhObject *b)
{
    g_assert_true(a->id == b->id && a->shape == b->shape && a->gid == b->gid);
    g_assert_true(a->rotation == b->rotation && !a->tile == !b->tile);
    assert_box(a, b->x, b->y, b->width, b->height);
    g_assert_cmpstr(fh_object_class(a), ==, fh_object_class(b));
    g_autoptr(GArray) first = fh_object_points(a), second = fh_object_points(b);
    g_assert_cmpmem(first->data, first->len * sizeof(FhPoint), second->data,
                    second->len * sizeof(FhPoint));
}

static void assert_same_tiles(const FhTileset *a, const FhTileset *b)
{
    g_assert_cmpuint(a->tile_count, ==, b->tile_count);
    for (guint i = 0; i < a->tile_count; i++) {
        const FhTile *first = &a->tiles[i], *second = &b->tiles[i];
        g_assert_cmpmem(&first->source, sizeof(FhRect), &second->source, sizeof(FhRect));
        g_assert_true(first->id == second->id && first->loop_ms == second->loop_ms);
        g_assert_true(!fh_tile_shapes(first) == !fh_tile_shapes(second));
    }
}

static void assert_same_map(const FhMap *a, const FhMap *b)
{
    g_assert_true(a->width == b->width && a->height == b->height && a->infinite == b->infinite);
    g_assert_cmpuint(a->tileset_count, ==, b->tileset_count);
    for (guint i = 0; i < a->tileset_count; i++)
        assert_same_tiles(a->tilesets[i].tileset, b->tilesets[i].tileset);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    const FhLayer *other = NULL;
    FH_FOR_LAYERS (layer, a->root) {
        other = fh_layer_next(b->root, other);
        g_assert_true(other && layer->id == other->id && layer->node.tag == other->node.tag);
        g_assert_true(layer->own.offset.x == other->own.offset.x &&
                      layer->own.locked == other->own.locked);
        g_assert_true(!layer->cells || fh_cells_equal(layer->cells, other->cells));
        g_assert_true(g_hash_table_add(ids, GINT_TO_POINTER(-layer->id)));
        g_assert_cmpuint(count_objects(layer), ==, count_objects(other));
        FH_FOR_OBJECTS (object, &layer->node) {
            g_assert_true(g_hash_table_add(ids, GINT_TO_POINTER(object->id)));
            g_assert_cmpint(object->id, <, fh_node_int(a->root, "nextobjectid", 0));
            assert_same_object(object, fh_map_find_object(b, object->id));
        }
    }
    g_assert_null(fh_layer_next(b->root, other));
}

static void edit_undo_and_redo(Desk *desk, guint32 seed, int count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree char *original = saved_text(desk->map);
    g_test_message("seed %u", seed);

    Monkey monkey = {desk, random, 0};
    for (int i = 0; i < count; i++)
        edit_anything(&monkey);
    fh_toolbox_cancel(desk->toolbox);
    g_autofree char *edited = saved_text(desk->map);
    int steps = undo_all(desk);
    g_assert_cmpint(steps, >, count / 25);
    assert_saves_as(desk->map, original);
    g_assert_false(fh_document_is_modified(desk->map->document));
    while (steps-- > 0)
        fh_history_redo(desk->history);
    assert_saves_as(desk->map, edited);
}

static void try_seed(guint32 seed, const char *name)
{
    g_autoptr(Desk) source = desk_new(all_grids[seed % 9]);
    put_cells(source, source->ground, "1122/3344/..5566");
    g_autofree char *path = fh_test_path(name);
    g_assert_true(fh_map_save(source->map, path, &(FhWriteOptions){.overwrite = TRUE}, NULL));
    g_autoptr(Desk) desk = desk_open(path);
    edit_undo_and_redo(desk, seed, 250);

    g_autoptr(GError) error = NULL;
    fh_map_save(desk->map, path, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(Desk) again = desk_open(path);
    assert_same_map(desk->map, again->map);
}

static void try_seeds(guint32 first, const char *name)
{
    for (guint32 seed = first; seed < first + (g_test_slow() ? 900 : 18); seed++)
        try_seed(seed, name);
}

FH_TEST(tmx)
{
    try_seeds(0, "edited.tmx");
}

FH_TEST(json)
{
    try_seeds(9000, "edited.tmj");
}

/* Returns whether the old copy would do. */
static gboolean mirror_once(FhMirror *mirror, const FhMap *map, FhMap **copy)
{
    if (!fh_mirror_update(mirror, *copy)) {
        fh_map_free(*copy);
        *copy = fh_map_copy(map);
        return FALSE;
    }
    g_assert(*copy);
    g_autofree char *text = saved_text(map);
    assert_saves_as(*copy, text);
    g_assert_cmpint(fh_document_is_modified((*copy)->document), ==,
                    fh_document_is_modified(map->document));
    return TRUE;
}

FH_TEST(a_mirrored_copy_keeps_up_with_any_edit)
{
    for (guint32 seed = 0; seed < 3; seed++) {
        g_autoptr(Desk) desk = desk_new(seed ? ORTHOGONAL : INFINITE);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(FhMap) copy = NULL;
        FhMirror *mirror = fh_mirror_new(desk->map);
        Monkey monkey = {desk, random, 0};
        int kept = 0;
        for (int i = 0; i < 150; i++) {
            edit_anything(&monkey);
            kept += mirror_once(mirror, desk->map, &copy);
        }
        g_assert_cmpint(kept, >, 30);
        fh_mirror_free(mirror);
    }
}

FH_TEST(a_mirrored_copy_outlasts_painting_but_not_a_save)
{
    g_autoptr(Desk) desk = desk_new(INFINITE);
    g_autoptr(FhMap) copy = NULL;
    FhMirror *mirror = fh_mirror_new(desk->map);
    g_assert_false(mirror_once(mirror, desk->map, &copy));
    for (int cells = 1; cells <= 10000; cells *= 100) {
        fh_history_begin(desk->history, "paint");
        for (int i = 0; i < cells; i++)
            fh_edit_cell(desk->history, desk->ground, i % 100 - 50, i / 100, cells % 7);
        fh_history_commit(desk->history);
        g_assert_true(mirror_once(mirror, desk->map, &copy));
    }
    g_autofree char *path = fh_test_path("mirrored.tmx");
    g_assert_true(fh_map_save(desk->map, path, &(FhWriteOptions){.overwrite = TRUE}, NULL));
    mirror_once(mirror, desk->map, &copy);
    fh_history_undo(desk->history);
    g_assert_true(mirror_once(mirror, desk->map, &copy));
    g_assert_true(fh_map_save(desk->map, path, NULL, NULL));
    g_assert_false(mirror_once(mirror, desk->map, &copy));
    fh_mirror_free(mirror);
}

FH_TEST(a_mirrored_copy_outlasts_changes_to_objects)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autoptr(FhMap) copy = NULL;
    FhMirror *mirror = fh_mirror_new(desk->map);
    FhNode *object = fh_node_new(FH_TAG_OBJECT);
    fh_history_begin(desk->history, "alter");
    fh_edit_insert(desk->history, &desk->things->node, object, NULL);
    g_assert_false(mirror_once(mirror, desk->map, &copy));
    fh_edit_attr(desk->history, object, "x", "40");
    fh_edit_insert(desk->history, object, fh_node_new(FH_TAG_POINT), NULL);
    g_assert_true(mirror_once(mirror, desk->map, &copy));
    fh_edit_remove(desk->history, object->first_child);
    g_assert_true(mirror_once(mirror, desk->map, &copy));
    fh_edit_remove(desk->history, object);
    fh_history_commit(desk->history);
    g_assert_false(mirror_once(mirror, desk->map, &copy));
    fh_mirror_free(mirror);
}

FH_TEST(real_maps)
{
    g_autofree char *list = fh_test_corpus_path("maps.txt");
    if (!list)
        return;
    desk_free(desk_new(ORTHOGONAL));
    g_autofree char *text = fh_test_read(list);
    g_auto(GStrv) names = g_strsplit(g_strstrip(text), "\n", -1);
    for (guint i = 0, count = g_strv_length(names); i < count; i += g_test_slow() ? 1 : 40) {
        g_autofree char *path = fh_test_corpus_path(names[i]);
        g_autoptr(Desk) desk = desk_open(path);
        g_test_message("%s", names[i]);
        edit_undo_and_redo(desk, i, 100);
    }
}
