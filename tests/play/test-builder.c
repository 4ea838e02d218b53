#include "fh-history.h"
#include "levels.h"

#include <string.h>

static const char content[] =
    TILESET("<tile id='0'>" COLLISION("solid") "</tile><tile id='1'>" COLLISION(
        "one_way") "</tile>"
                   "<tile id='2'><objectgroup><object><polygon points='0,16 16,0 "
                   "16,16'/></object></objectgroup></tile>"
                   "<tile id='3'><objectgroup><object x='-40' y='3' width='70' height='9' "
                   "rotation='20'/></objectgroup></tile>"
                   "<tile id='4' type='player'/>") "<layer id='1' name='A'/><group id='2' "
                                                   "name='G'><layer id='3' name='Ladders' "
                                                   "offsetx='5' offsety='-21'/>"
                                                   "<objectgroup id='4' name='Walls'/></group>";

static void assert_same_level(const FhLevel *a, const FhLevel *b)
{
    g_assert_cmpmem(&a->world.bounds, sizeof(FhBox), &b->world.bounds, sizeof(FhBox));
    g_assert_cmpmem(&a->settings, sizeof a->settings, &b->settings, sizeof b->settings);
    g_assert_cmpuint(a->issues->len, ==, b->issues->len);
    g_assert_cmpuint(a->world.entity_count, ==, b->world.entity_count);
    for (guint i = 0; i < a->world.entity_count; i++) {
        g_assert_cmpint(a->world.entities[i].kind, ==, b->world.entities[i].kind);
        g_assert_cmpuint(a->world.entities[i].path_count, ==, b->world.entities[i].path_count);
        g_assert_cmpmem(&a->world.entities[i].box, sizeof(FhBox), &b->world.entities[i].box,
                        sizeof(FhBox));
    }
    for (int i = 0; i < 48 * 48; i++) {
        const FhCellShape *first = fh_world_shape_at(&a->world, i % 48 - 24, i / 48 - 24);
        const FhCellShape *second = fh_world_shape_at(&b->world, i % 48 - 24, i / 48 - 24);
        g_assert_cmpuint(first->full, ==, second->full);
        g_assert_cmpuint(first->partial, ==, second->partial);
        for (int role = 0; role < FH_ROLE_COUNT; role++)
            if (first->partial & FH_ROLE_BIT(role))
                g_assert_cmpmem(first->masks[role], 64, second->masks[role], 64);
    }
}

static const char *pick(GRand *random, const char *const *choices)
{
    return choices[g_rand_int_range(random, 0, (int)g_strv_length((GStrv)choices))];
}

static void edit_object(FhHistory *history, GRand *random, FhLayer *layer)
{
    static const char *const classes[] = {"", "", "spike", "spawn", "walker", "hero", NULL};
    int id = g_rand_int_range(random, 1, 7);
    FhNode *node = (FhNode *)fh_map_find_object(fh_history_map(history), id);
    if (!node) {
        node = fh_node_new(FH_TAG_OBJECT);
        fh_node_set_number(node, "id", id);
        fh_node_set_number(node, "width", g_rand_int_range(random, 1, 90));
        fh_node_set_number(node, "height", g_rand_int_range(random, 1, 50));
        fh_edit_insert(history, &layer->node, node, NULL);
    } else if (g_rand_int_range(random, 0, 6) == 0) {
        fh_edit_remove(history, node);
        return;
    }
    fh_edit_number(history, node, pick(random, (const char *[]){"x", "y", "rotation", NULL}),
                   g_rand_double_range(random, -150, 150));
    fh_edit_attr(history, node, "type", pick(random, classes));
    fh_edit_property(history, node, "path", "object",
                     pick(random, (const char *[]){"0", "1", "2", NULL}));
}

static void edit_at_random(FhHistory *history, GRand *random)
{
    static const char *const parts[] = {"solid", "one_way", "hazard", "none", NULL};
    FhMap *map = fh_history_map(history);
    FhLayer *tiles = layer_named(map, g_rand_boolean(random) ? "A" : "Ladders");
    int kind = g_rand_int_range(random, 0, 20);
    if (kind >= 17) {
        (kind == 19 ? fh_history_redo : fh_history_undo)(history);
        return;
    }
    fh_history_begin(history, "Edit");
    for (int i = 0; kind < 8 && i < 5; i++) {
        guint32 gid = g_rand_int_range(random, 0, 7);
        int x = g_rand_int_range(random, -6, 6), y = g_rand_int_range(random, -6, 6);
        fh_edit_cell(history, tiles, x, y, gid ? gid | (g_rand_int(random) & 0xe0000000U) : 0);
    }
    if (kind >= 8 && kind < 13)
        edit_object(history, random, layer_named(map, "Walls"));
    if (kind == 13)
        fh_edit_number(history, &layer_named(map, g_rand_boolean(random) ? "G" : "Walls")->node,
                       "offsetx", g_rand_int_range(random, -40, 40));
    if (kind == 14)
        fh_edit_property(history, &tiles->node, "collision", NULL, pick(random, parts));
    if (kind == 15)
        fh_edit_property(history, fh_edit_ensure_tile_node(history, map->tilesets[0].tileset, 5),
                         "collision", NULL, pick(random, parts));
    if (kind == 16)
        fh_edit_property(
            history, map->root,
            pick(random, (const char *[]){"foothold.solid_names", "foothold.run_speed", NULL}),
            NULL, pick(random, (const char *[]){"A", "Walls", "5", NULL}));
    fh_history_commit(history);
}

FH_TEST(a_patched_level_equals_a_rebuilt_one)
{
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(FhMap) map =
            map_with(seed ? "infinite='1' width='9' height='9'" : "width='9' height='9'", content);
        g_autoptr(FhHistory) history = fh_history_new(map);
        g_autoptr(FhBuilder) builder = fh_builder_new(map, NULL);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(FhLevel) kept = NULL;
        g_autoptr(FhLevel) kept_rebuilt = NULL;
        for (int round = 0; round < 120; round++) {
            for (int edits = g_rand_int_range(random, 1, 3); edits > 0; edits--) {
                edit_at_random(history, random);
                /* The next edit may come when a level is partly built. */
                for (int steps = g_rand_int_range(random, -4, 9); steps > 0; steps--)
                    fh_builder_catch_up(builder, 0);
            }
            g_autoptr(FhLevel) rebuilt = fh_level_new(map, NULL);
            assert_same_level(fh_builder_level(builder), rebuilt);
            if (round == 40) {
                kept = fh_level_ref(fh_builder_level(builder));
                kept_rebuilt = g_steal_pointer(&rebuilt);
            }
        }
        /* Later edits have not reached into a level that was handed out. */
        assert_same_level(kept, kept_rebuilt);
    }
}

FH_TEST(an_edit_replaces_only_what_it_touched)
{
    g_autoptr(FhMap) map = map_drawn("#.................................#", "<layer name='Art'/>");
    g_autoptr(FhHistory) history = fh_history_new(map);
    g_autoptr(FhBuilder) builder = fh_builder_new(map, NULL);
    g_autoptr(FhLevel) before = fh_level_ref(fh_builder_level(builder));
    fh_history_begin(history, "Edit");
    fh_edit_cell(history, layer_named(map, "Art"), 1, 1, 1);
    fh_edit_attr(history, &layer_named(map, "Walls")->node, "visible", "0");
    g_assert_true(fh_builder_level(builder) == before);
    fh_edit_cell(history, layer_named(map, "Walls"), 1, 1, 1);
    fh_history_commit(history);
    const FhLevel *after = fh_builder_level(builder);
    g_assert_true(pixel_is(after, 16, 16, FH_ROLE_SOLID));
    g_assert_false(pixel_is(before, 16, 16, FH_ROLE_SOLID));
    g_assert_true(after->world.cells.chunks[1] == before->world.cells.chunks[1]);
}
