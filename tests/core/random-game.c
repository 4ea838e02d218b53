/* No expression here draws two random numbers, since compilers differ on which comes first. */
#include "random-game.h"

#include <string.h>

enum {
    RANDOM_SHAPES = 8, /* with the ids '0' to '6', and '8' */
};

int32_t random_int(Random *random, int32_t low, int32_t high)
{
    uint64_t z = random->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return low + (int32_t)((z ^ z >> 31) % (uint64_t)(high - low + 1));
}

FhInput random_input(Random *random, FhInput held)
{
    static const int32_t odds[] = {40, 25, 40, 40, 10, 30};
    for (int key = 0; key < 6; key++) {
        if (random_one_in(random, odds[key]))
            held ^= 1u << key;
    }
    return held;
}

static char pick(Random *random, const char *choices)
{
    return choices[random_int(random, 0, (int32_t)strlen(choices) - 1)];
}

static FhVec random_vec(Random *random, int32_t low, int32_t high_x, int32_t high_y)
{
    int32_t x = random_int(random, low, high_x);
    return (FhVec){x, random_int(random, low, high_y)};
}

static void add_random_shapes(Random *random, Game *game, bool ladders)
{
    const FhRole roles[RANDOM_SHAPES] = {
        FH_ROLE_SOLID,   FH_ROLE_SOLID,   FH_ROLE_SOLID,  FH_ROLE_SOLID,
        FH_ROLE_ONE_WAY, FH_ROLE_ONE_WAY, FH_ROLE_HAZARD, ladders ? FH_ROLE_LADDER : FH_ROLE_SOLID,
    };
    for (int i = 0; i < RANDOM_SHAPES; i++) {
        FhMask mask = game_new_mask(game);
        FhVec corners[4];
        int32_t count = random_int(random, 2, 4);
        for (int32_t c = 0; c < count; c++)
            corners[c] = random_vec(random, -FH_SUBPIXELS, (mask.width + 1) * FH_SUBPIXELS,
                                    (mask.height + 1) * FH_SUBPIXELS);
        fh_mask_fill_polygon(mask, corners, (size_t)count);
        fh_cell_shape_set(&game->shapes[(int)"01234568"[i]], roles[i], mask);
    }
}

/* Rolling ground, with the shapes of one palette scattered over it. */
static void paint(Random *random, Game *game, bool ladders)
{
    static const char *const palettes[] = {"#", "###=", "##/\\7abcd_-|J", "#/\\r==", "#01234568=r"};
    const char *palette = palettes[random_int(random, 0, 4)];
    int32_t rows = game->world.cells.height, ground = rows - 2, odds = random_int(random, 5, 30);
    bool hills = random_one_in(random, 2);

    for (int32_t column = 0; column < game->world.cells.width; column++) {
        int32_t slope = hills ? random_int(random, ground > 4 ? -1 : 0, ground < rows - 1) : 0;
        bool pit = random_one_in(random, 20), ladder = ladders && random_one_in(random, 6);
        ground += slope < 0 ? -1 : 0;
        for (int32_t row = 0; row < rows; row++) {
            char shape = row < ground || pit ? ' ' : row > ground ? '#' : "/#\\"[slope + 1];
            if (random_one_in(random, odds))
                shape = pick(random, palette);
            else if (ladder && row > 2 && row < rows - 1)
                shape = pick(random, "HHH+");
            else if (random_one_in(random, 250))
                shape = pick(random, "^^^>");
            game_paint(game, column, row, shape);
        }
        ground += slope > 0;
    }
}

/* Mostly below `usual`, but sometimes anything up to 1000. */
static FhDecimal random_amount(Random *random, int32_t usual)
{
    int32_t most = random_one_in(random, 8) ? 1000 : usual;
    return random_int(random, FH_DECIMAL_ONE / 4, most * FH_DECIMAL_ONE);
}

static void choose_settings(Random *random, Game *game)
{
    FhSettings *settings = &game->settings;
    if (random_one_in(random, 2)) {
        FhVec size =
            random_vec(random, 1, game->world.cell_width * 5 / 2, game->world.cell_height * 5 / 2);
        settings->body_width = size.x;
        settings->body_height = size.y;
    }
    settings->run_speed = random_amount(random, 24);
    settings->max_fall_speed = random_amount(random, 40);
    settings->climb_speed = random_amount(random, 12);
    settings->jump_height = random_int(random, 0, 8 * FH_DECIMAL_ONE);
    settings->jump_time = random_int(random, FH_DECIMAL_ONE / 100, FH_DECIMAL_ONE * 3 / 4);
    settings->accel_time = random_int(random, 0, 3) * (FH_DECIMAL_ONE / 12);
    settings->coyote_ticks = random_int(random, 0, 8);
    settings->jump_buffer_ticks = random_int(random, 0, 8);
    settings->air_jumps = random_int(random, 0, 2);
    settings->wall_jump = random_int(random, 0, 1);
    settings->dash_distance = random_one_in(random, 2) ? random_amount(random, 6) : 0;
    settings->corner_nudge = random_int(random, FH_AUTO, 6);
    settings->step_ticks = random_int(random, 1, 12);
}

static FhBox random_box(Random *random, const FhWorld *world)
{
    FhVec at = random_vec(random, 0, world->bounds.width - 1, world->bounds.height - 1);
    FhVec size = {world->cell_width, world->cell_height};
    if (random_one_in(random, 2))
        size = random_vec(random, 0, 3 * size.x, 2 * size.y);
    return (FhBox){world->bounds.x + at.x, world->bounds.y + at.y, size.x, size.y};
}

static void add_entity(Random *random, Game *game)
{
    static const FhClass common[] = {FH_CLASS_BLOCK, FH_CLASS_BLOCK, FH_CLASS_WALKER,
                                     FH_CLASS_PLATFORM};
    static const FhRole roles[] = {FH_ROLE_NONE, FH_ROLE_NONE, FH_ROLE_SOLID, FH_ROLE_ONE_WAY,
                                   FH_ROLE_HAZARD};
    FhClass kind = random_one_in(random, 2)
                       ? common[random_int(random, 0, 3)]
                       : (FhClass)random_int(random, FH_CLASS_CHECKPOINT, FH_CLASS_CHAMBER);
    FhEntity *entity = game_add(game, kind, random_box(random, &game->world));
    entity->id = (uint32_t)random_int(random, 0, 100);
    entity->lock = (uint32_t)random_int(random, 0, 2);
    entity->role = roles[random_int(random, 0, 4)];
    entity->facing = (FhDirection)random_int(random, FH_RIGHT, FH_UP);
    entity->speed = random_one_in(random, 2) ? FH_AUTO : random_amount(random, 12);
    entity->path_loops = random_one_in(random, 4);
    if (random_one_in(random, 3))
        return;

    int32_t reach = 5 * game->world.cell_width;
    FhVec *path = game_allocate(game, 4 * sizeof(FhVec));
    entity->path = path;
    entity->path_count = (uint32_t)random_int(random, 1, 4);
    for (uint32_t i = 1; i < entity->path_count; i++) {
        path[i] = random_vec(random, -reach, reach, reach);
        path[i].y = random_one_in(random, 2) ? path[i - 1].y : path[i].y;
    }
}

Game *random_game(Random *random, FhMovement movement, bool ladders, bool entities)
{
    FhVec cell = random_vec(random, 1, 40, 40), size = random_vec(random, 8, 40, 20);
    if (random_one_in(random, 2))
        cell.y = cell.x;
    Game *game = game_new_empty(size.x, size.y, cell.x, cell.y);
    FhVec origin = random_vec(random, -30, 5, 5);
    int32_t scale = random_one_in(random, 10) ? 200000 : 1;
    game_set_origin(game, origin.x * scale, origin.y * scale);
    game->world.infinite = random_one_in(random, 6);
    game->settings.movement = (int32_t)movement;

    add_random_shapes(random, game, ladders);
    paint(random, game, ladders);
    CellStorage storage = (CellStorage)random_int(random, STORE_FLAT, STORE_CALLBACK);
    game_store_cells(game, storage, 1 << random_int(random, 0, 2), 2);
    choose_settings(random, game);
    for (int32_t count = entities ? random_int(random, 1, 60) : 0; count > 0; count--)
        add_entity(random, game);

    FhBox start = random_box(random, &game->world);
    game_start_at(game, start.x, start.y);
    return game;
}
