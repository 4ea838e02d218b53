#include "levels.h"

enum {
    CELL = 16,
    LONG_ROWS = 15,
    SMALL_COLUMNS = 16,
    SMALL_ROWS = 8,
};

typedef struct {
    Game *game;
    GRand *random;
    int column, ground; /* the next to build, and the top solid row there */
} Builder;

static int roll(const Builder *builder, int least, int most)
{
    return g_rand_int_range(builder->random, least, most + 1);
}

static void put(const Builder *builder, FhClass kind, int column, int row)
{
    game_add(builder->game, kind, (FhBox){column * CELL, row * CELL, CELL, CELL});
}

static void paint_row(const Builder *builder, int column, int row, int count, char shape)
{
    for (int i = 0; i < count; i++)
        game_paint(builder->game, column + i, row, shape);
}

static void lay_ground(Builder *builder, int columns)
{
    for (int row = builder->ground; row < builder->game->world.cells.height; row++)
        paint_row(builder, builder->column, row, columns, '#');
    builder->column += columns;
}

static void lay_slope(Builder *builder)
{
    for (int left = roll(builder, 1, 3), up = builder->ground > 10; left > 0; left--) {
        builder->ground += !up;
        game_paint(builder->game, builder->column, builder->ground - 1, up ? '/' : '\\');
        lay_ground(builder, 1);
        builder->ground -= up;
    }
}

static void lay_cliff(Builder *builder, gboolean with_ladder)
{
    int height = builder->ground - 6;
    for (int row = 1; with_ladder && row <= height; row++)
        game_paint(builder->game, builder->column, builder->ground - row, 'H');
    if (!with_ladder) {
        put(builder, FH_CLASS_SPRING, builder->column, builder->ground - 1);
        height = MIN(height, 5);
    }
    lay_ground(builder, 1);
    builder->ground -= height;
}

static void lay_feature(Builder *builder)
{
    int start = builder->column, kind = roll(builder, 0, 9);
    if (kind < 3) {
        builder->column += roll(builder, 2, 6);
        int rise = roll(builder, -2, 1);
        builder->ground = CLAMP(builder->ground - rise, 6, 13);
    } else if (kind < 5) {
        int rise = roll(builder, -3, 3);
        builder->ground = CLAMP(builder->ground - rise, 6, 13);
    } else if (kind == 5) {
        lay_slope(builder);
    } else if (kind == 6) {
        paint_row(builder, start, builder->ground - 1, roll(builder, 1, 3), '^');
        lay_ground(builder, 3);
    } else if (kind == 7 && builder->ground > 10) {
        lay_cliff(builder, roll(builder, 0, 1));
    } else {
        int row = builder->ground - roll(builder, 3, 4), count = roll(builder, 2, 4);
        paint_row(builder, start + 1, row, count, roll(builder, 0, 1) ? '=' : '#');
        lay_ground(builder, 6);
    }
    if (roll(builder, 0, 2) == 0)
        put(builder, FH_CLASS_PICKUP, builder->column, builder->ground - roll(builder, 1, 6));
    lay_ground(builder, roll(builder, 2, 5));
}

Game *level_long(guint32 seed, int columns)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Builder builder = {game_new_empty(columns, LONG_ROWS, CELL, CELL), random, 0, 12};
    put(&builder, FH_CLASS_SPAWN, 1, builder.ground - 1);
    lay_ground(&builder, 4);
    while (builder.column < columns - 14)
        lay_feature(&builder);
    lay_ground(&builder, columns - builder.column);
    put(&builder, FH_CLASS_EXIT, columns - 2, builder.ground - 1);
    game_start(builder.game);
    return builder.game;
}

static void roll_feel(const Builder *builder)
{
    FhSettings *settings = &builder->game->settings;
    settings->run_speed = roll(builder, 50, 90) * (FH_DECIMAL_ONE / 10);
    settings->jump_height = roll(builder, 150, 330) * (FH_DECIMAL_ONE / 100);
    settings->jump_time = roll(builder, 25, 40) * (FH_DECIMAL_ONE / 100);
    settings->accel_time = roll(builder, 0, 20) * (FH_DECIMAL_ONE / 100);
    settings->coyote_ticks = roll(builder, 0, 6);
}

Game *level_jumble(guint32 seed)
{
    static const char shapes[] = "########==^^H/\\_";
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Builder builder = {game_new_empty(SMALL_COLUMNS, SMALL_ROWS, CELL, CELL), random, 0, 7};
    roll_feel(&builder);
    builder.game->settings.body_width = roll(&builder, 10, 16);
    builder.game->settings.body_height = roll(&builder, 12, 16);
    lay_ground(&builder, 2);
    while (builder.column < SMALL_COLUMNS) {
        builder.ground = roll(&builder, 5, SMALL_ROWS + 1);
        lay_ground(&builder, 2);
    }
    for (int left = roll(&builder, 12, 30); left > 0; left--) {
        int column = roll(&builder, 2, SMALL_COLUMNS - 2), row = roll(&builder, 1, SMALL_ROWS - 2);
        game_paint(builder.game, column, row, shapes[roll(&builder, 0, sizeof shapes - 2)]);
    }
    paint_row(&builder, 0, 0, SMALL_COLUMNS, '#');
    put(&builder, FH_CLASS_SPAWN, 0, 6);
    put(&builder, FH_CLASS_EXIT, SMALL_COLUMNS - 1, roll(&builder, 1, 4));
    int column = roll(&builder, 2, SMALL_COLUMNS - 3);
    put(&builder, FH_CLASS_PICKUP, column, roll(&builder, 1, 4));
    game_start(builder.game);
    return builder.game;
}

/* Whether running right, with a full jump on some tick, gets to the exit. */
static gboolean a_running_jump_clears(Game *game)
{
    for (int run_up = 0; run_up < 70; run_up++) {
        game_start(game);
        game_play(game, run_up, RIGHT);
        FhEvents events = game_play_until(game, FH_EVENT_DIE | FH_EVENT_EXIT, 200, RIGHT | JUMP);
        if (events && (game->body->flags & FH_BODY_EXITED))
            return TRUE;
    }
    return FALSE;
}

/* The landing is moved nearer by whole cells, and then the body is narrowed by pixels. */
static void set_gap_at_limit(Builder *builder)
{
    Game *game = builder->game;
    game->settings.body_width = CELL + 8;
    for (int column = SMALL_COLUMNS - 3; !a_running_jump_clears(game); column--) {
        builder->column = column;
        lay_ground(builder, 1);
    }
    while (game->settings.body_width > 4 && a_running_jump_clears(game))
        game->settings.body_width--;
    game->settings.body_width += roll(builder, -1, 2);
}

Game *level_at_the_limit(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Builder builder = {game_new_empty(SMALL_COLUMNS, SMALL_ROWS, CELL, CELL), random, 0, 6};
    roll_feel(&builder);
    put(&builder, FH_CLASS_SPAWN, 1, 5);
    lay_ground(&builder, 3);
    gboolean is_wall = roll(&builder, 0, 3) == 0;
    builder.ground -= is_wall ? roll(&builder, 2, 3) : roll(&builder, -1, 1);
    builder.column = is_wall ? roll(&builder, 3, 5) : SMALL_COLUMNS - 2;
    lay_ground(&builder, SMALL_COLUMNS - builder.column);
    put(&builder, FH_CLASS_EXIT, SMALL_COLUMNS - 1, builder.ground - 1);

    if (is_wall) {
        int pixels = (6 - builder.ground) * CELL + roll(&builder, -2, 1);
        builder.game->settings.jump_height = pixels * (FH_DECIMAL_ONE / CELL);
    } else {
        if (roll(&builder, 0, 2) == 0)
            paint_row(&builder, 0, roll(&builder, 1, 2), SMALL_COLUMNS, '#');
        set_gap_at_limit(&builder);
    }
    game_start(builder.game);
    return builder.game;
}
