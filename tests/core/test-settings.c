/* Settings, and the limits of a world. */
#include "checks.h"
#include "random-game.h"

FH_TEST(defaults_give_the_documented_rules)
{
    FhSettings settings = fh_settings_default();
    FhRules rules;
    g_assert_null(fh_rules_init(&rules, &settings, 16, 32));
    assert_equal(rules.body_width, 16);
    assert_equal(rules.body_height, 32);
    assert_equal(rules.corner_nudge, 4);
    assert_equal(rules.jump_height, 104);
    assert_equal(rules.jump_ticks, 24);
    g_assert_cmpfloat_with_epsilon(rules.run_speed / 65536.0, 8 * 16 / 60.0, 1e-4);
    g_assert_cmpfloat_with_epsilon(rules.gravity / 65536.0, 2 * 104 / 576.0, 1e-4);
    g_assert_cmpfloat_with_epsilon(rules.max_fall_speed / 65536.0, 24 * 32 / 60.0, 1e-4);
}

FH_TEST(table_covers_every_field_and_enforces_each_range)
{
    assert_equal(FH_SETTING_COUNT * sizeof(int32_t), sizeof(FhSettings));
    for (size_t i = 0; i < FH_SETTING_COUNT; i++) {
        const FhSettingInfo *setting = fh_setting_at(i);
        FhSettings settings = fh_settings_default();
        assert_equal(setting->offset, i * sizeof(int32_t));
        g_assert_true(fh_setting_find(setting->key) == setting);
        g_assert_true(fh_settings_set(&settings, setting, setting->minimum));
        g_assert_true(fh_settings_set(&settings, setting, setting->maximum));
        g_assert_false(fh_settings_set(&settings, setting, setting->maximum + 1));
        g_assert_false(fh_settings_set(&settings, setting, -2));
        assert_equal(fh_settings_get(&settings, setting), setting->maximum);
    }
    g_assert_null(fh_setting_at(FH_SETTING_COUNT));
    g_assert_null(fh_setting_find("run_sped"));
}

FH_TEST(bad_setting_is_named_with_its_range)
{
    FhSettings settings = fh_settings_default();
    settings.jump_time = 0;
    FhRules rules;
    const FhSettingInfo *bad = fh_rules_init(&rules, &settings, 16, 16);
    g_assert_cmpstr(bad->key, ==, "jump_time");
    g_assert_cmpstr(bad->range, ==, "0.01 to 10");
    assert_equal(rules.jump_ticks, 24);
}

/* With the sanitizers, this also shows that nothing overflows. */
FH_TEST(extreme_settings_keep_the_body_in_the_world)
{
    Random random = {1};
    for (int trial = 0; trial < 60; trial++) {
        int cell = trial % 2 ? 1 : 512, far = FH_MAX_COORDINATE / cell;
        g_autoptr(Game) game = game_new_empty(12, 12, cell, cell);
        game_set_origin(game, trial % 4 < 2 ? -far : far - 12, trial % 3 ? -far : far - 12);
        memset(game->ids + 132, '#', 12);
        for (size_t i = 0; i < FH_SETTING_COUNT; i++) {
            const FhSettingInfo *setting = fh_setting_at(i);
            fh_settings_set(&game->settings, setting,
                            random_one_in(&random, 2) ? setting->minimum : setting->maximum);
        }
        game->settings.movement = trial % 3;
        game->world.infinite = trial % 5 < 2;
        game_add(game, FH_CLASS_SPRING, game->world.bounds)->height = FH_MAX_ENTITY_VALUE;
        game_start_at(game, trial % 4 < 2 ? INT32_MIN : INT32_MAX, game->world.bounds.y);

        FhInput keys = 0;
        for (int tick = 0; tick < 40 && !(game->body->flags & FH_BODY_STUCK); tick++) {
            keys = random_input(&random, keys ^ (FhInput)tick);
            game_play(game, 1, keys);
            g_assert_cmpint(ABS(game->body->x), <=, FH_MAX_COORDINATE);
            g_assert_cmpint(ABS(game->body->y), <=, FH_MAX_COORDINATE);
        }
    }
}

static void assert_refused(FhWorld world, const char *words)
{
    size_t size = fh_world_index_size(&world);
    g_autofree void *memory = g_malloc(size);
    const char *fault = fh_world_prepare(&world, memory, size);
    g_assert_nonnull(fault);
    g_assert_nonnull(strstr(fault, words));
    g_assert_null(world.index);
}

FH_TEST(world_beyond_a_limit_is_refused_with_the_reason)
{
    g_autoptr(Game) game = game_new("@w");
    FhWorld world = game->world;
    g_assert_nonnull(strstr(fh_world_prepare(&world, (uint64_t[1]){0}, 8), "memory"));
    world.cell_height = 4097;
    assert_refused(world, "1 to 4096");
    world = game->world;
    world.cells.id_size = 3;
    assert_refused(world, "id_size");
    world = game->world;
    world.cells.stride = 1;
    assert_refused(world, "stride");
    world = game->world;
    world.bounds.width = INT32_MAX;
    assert_refused(world, "bounds");

    FhEntity *walker = game_entity(game, FH_CLASS_WALKER);
    game_set_path(game, walker, INT32_MIN, 0);
    assert_refused(game->world, "path");
    walker->speed = -5;
    assert_refused(game->world, "speed must be 0 to 1000");
    walker->box.x = INT32_MAX;
    assert_refused(game->world, "268435456");
    walker->kind = FH_CLASS_COUNT;
    assert_refused(game->world, "class");
}
