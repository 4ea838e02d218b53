/* The table of settings, and the rules worked out from them. */
#include "fh-speeds.h"

#include <string.h>

enum {
    PLATFORMER = 1 << FH_MOVEMENT_PLATFORMER,
    FREE = PLATFORMER | 1 << FH_MOVEMENT_TOPDOWN,
    GRID = 1 << FH_MOVEMENT_GRID,
    DEFAULT_JUMP_HEIGHT = FH_DECIMAL_ONE * 13 / 4,
    DASH_TICKS = 10,
    WALL_JUMP_TICKS = 10, /* for which steering cannot undo the kick away from the wall */
    ROOT_HALF = 46341,    /* in 65536ths */
};

static const char *const movement_names[] = {"platformer", "topdown", "grid", NULL};

#define ROW(field, type, unit, range, value, low, high, choices, movements)                        \
    {                                                                                              \
#field, type, unit, range, value, low, high, choices, movements,                           \
            offsetof(FhSettings, field)                                                            \
    }
#define INTEGER(field, unit, value, low, high, movements)                                          \
    ROW(field, FH_SETTING_INTEGER, unit, #low " to " #high, value, low, high, NULL, movements)
#define DECIMAL(field, unit, value, low, high, movements)                                          \
    ROW(field, FH_SETTING_DECIMAL, unit, #low " to " #high, value, FH_DECIMAL(low),                \
        FH_DECIMAL(high), NULL, movements)

static const FhSettingInfo table[FH_SETTING_COUNT] = {
    ROW(movement, FH_SETTING_CHOICE, "", "platformer, topdown or grid", FH_MOVEMENT_PLATFORMER, 0,
        FH_MOVEMENT_GRID, movement_names, FREE | GRID),
    INTEGER(body_width, "pixels", FH_AUTO, 1, 4096, FREE),
    INTEGER(body_height, "pixels", FH_AUTO, 1, 4096, FREE),
    DECIMAL(run_speed, "tiles a second", FH_DECIMAL(8), 0, 1000, FREE),
    DECIMAL(accel_time, "seconds", FH_DECIMAL(0.1), 0, 60, FREE),
    DECIMAL(jump_height, "tiles", DEFAULT_JUMP_HEIGHT, 0, 1000, PLATFORMER),
    DECIMAL(jump_time, "seconds", FH_DECIMAL(0.4), 0.01, 10, PLATFORMER),
    DECIMAL(max_fall_speed, "tiles a second", FH_DECIMAL(24), 0.01, 1000, PLATFORMER),
    DECIMAL(climb_speed, "tiles a second", FH_DECIMAL(6), 0.01, 1000, PLATFORMER),
    INTEGER(coyote_ticks, "ticks", 6, 0, 255, PLATFORMER),
    INTEGER(jump_buffer_ticks, "ticks", 6, 0, 255, PLATFORMER),
    INTEGER(air_jumps, "jumps", 0, 0, 255, PLATFORMER),
    ROW(wall_jump, FH_SETTING_BOOLEAN, "", "true or false", 0, 0, 1, NULL, PLATFORMER),
    DECIMAL(dash_distance, "tiles", 0, 0, 1000, FREE),
    INTEGER(corner_nudge, "pixels", FH_AUTO, 0, 4096, FREE),
    INTEGER(step_ticks, "ticks", 24, 1, 3600, GRID),
};

const FhSettingInfo *fh_setting_at(size_t index)
{
    return index < FH_SETTING_COUNT ? &table[index] : NULL;
}

const FhSettingInfo *fh_setting_find(const char *key)
{
    for (size_t i = 0; i < FH_SETTING_COUNT; i++) {
        if (strcmp(table[i].key, key) == 0)
            return &table[i];
    }
    return NULL;
}

static bool is_allowed(const FhSettingInfo *setting, int64_t value)
{
    return value == setting->default_value ||
           (value >= setting->minimum && value <= setting->maximum);
}

int32_t fh_settings_get(const FhSettings *settings, const FhSettingInfo *setting)
{
    return *(const int32_t *)((const char *)settings + setting->offset);
}

bool fh_settings_set(FhSettings *settings, const FhSettingInfo *setting, int64_t value)
{
    if (!is_allowed(setting, value))
        return false;
    *(int32_t *)((char *)settings + setting->offset) = (int32_t)value;
    return true;
}

FhSettings fh_settings_default(void)
{
    FhSettings settings = {0};
    for (size_t i = 0; i < FH_SETTING_COUNT; i++)
        fh_settings_set(&settings, &table[i], table[i].default_value);
    return settings;
}

const FhSettingInfo *fh_settings_check(const FhSettings *settings)
{
    for (size_t i = 0; i < FH_SETTING_COUNT; i++) {
        if (!is_allowed(&table[i], fh_settings_get(settings, &table[i])))
            return &table[i];
    }
    return NULL;
}

static int32_t or_else(int32_t value, int32_t automatic)
{
    return value == FH_AUTO ? automatic : value;
}

static FhFixed diagonal(FhFixed speed)
{
    return (FhFixed)fh_ceil_div((int64_t)speed * ROOT_HALF, FH_FIXED_ONE);
}

static FhFixed acceleration(FhFixed speed, FhDecimal seconds)
{
    int64_t ticks = (int64_t)seconds * FH_TICKS_PER_SECOND; /* in millionths */
    return ticks < FH_DECIMAL_ONE ? 0
                                  : (FhFixed)fh_ceil_div((int64_t)speed * FH_DECIMAL_ONE, ticks);
}

static void work_out_jump(FhRules *rules, const FhSettings *settings, int32_t cell_height)
{
    int64_t ticks =
        fh_round_div((int64_t)settings->jump_time * FH_TICKS_PER_SECOND, FH_DECIMAL_ONE);
    int32_t height = fh_pixels_from_tiles(settings->jump_height, cell_height);

    /* A body that cannot jump must still fall. */
    int64_t arc = height ? height : fh_pixels_from_tiles(DEFAULT_JUMP_HEIGHT, cell_height);
    rules->gravity = fh_limit_speed(fh_ceil_div(2 * arc * FH_FIXED_ONE, ticks * ticks));
    rules->jump_speed = height ? fh_launch_speed(height, ticks, rules->gravity) : 0;
    rules->jump_height = height;
    rules->jump_ticks = (int32_t)ticks;
}

const FhSettingInfo *fh_rules_init(FhRules *rules, const FhSettings *settings, int32_t cell_width,
                                   int32_t cell_height)
{
    FhSettings valid = fh_settings_default();
    for (size_t i = 0; i < FH_SETTING_COUNT; i++)
        fh_settings_set(&valid, &table[i], fh_settings_get(settings, &table[i]));
    cell_width = fh_clamp(cell_width, 1, FH_MAX_CELL_SIZE);
    cell_height = fh_clamp(cell_height, 1, FH_MAX_CELL_SIZE);

    bool grid = valid.movement == FH_MOVEMENT_GRID;
    int64_t dash = fh_pixels_from_tiles(valid.dash_distance, cell_width);
    *rules = (FhRules){
        .movement = (FhMovement)valid.movement,
        .body_width = grid ? cell_width : or_else(valid.body_width, cell_width),
        .body_height = grid ? cell_height : or_else(valid.body_height, cell_height),
        .run_speed = fh_speed_from_tiles(valid.run_speed, cell_width),
        .max_fall_speed = fh_speed_from_tiles(valid.max_fall_speed, cell_height),
        .climb_speed = fh_speed_from_tiles(valid.climb_speed, cell_height),
        .dash_speed = fh_limit_speed(fh_ceil_div(dash * FH_FIXED_ONE, DASH_TICKS)),
        .dash_ticks = DASH_TICKS,
        .wall_jump_ticks = WALL_JUMP_TICKS,
        .coyote_ticks = valid.coyote_ticks,
        .jump_buffer_ticks = valid.jump_buffer_ticks,
        .air_jumps = valid.air_jumps,
        .corner_nudge = or_else(valid.corner_nudge, cell_width / 4),
        .step_ticks = valid.step_ticks,
        .wall_jump = valid.wall_jump,
    };
    rules->acceleration = acceleration(rules->run_speed, valid.accel_time);
    rules->diagonal_speed = diagonal(rules->run_speed);
    rules->diagonal_acceleration = acceleration(rules->diagonal_speed, valid.accel_time);
    rules->diagonal_dash_speed = diagonal(rules->dash_speed);
    work_out_jump(rules, &valid, cell_height);
    return fh_settings_check(settings);
}
