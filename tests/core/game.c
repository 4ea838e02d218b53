#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *must_have(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *game_allocate(Game *game, size_t size)
{
    game->owned = must_have(realloc(game->owned, (game->owned_count + 1) * sizeof(void *)));
    return game->owned[game->owned_count++] = must_have(calloc(size ? size : 1, 1));
}

void game_free(Game *game)
{
    for (size_t i = 0; i < game->owned_count; i++)
        free(game->owned[i]);
    free(game->owned);
    free(game->entities);
    free(game);
}

FhMask game_new_mask(Game *game)
{
    int32_t width = game->world.cell_width, height = game->world.cell_height;
    return (FhMask){game_allocate(game, FH_MASK_WORDS(width, height) * 4), width, height};
}

/* Heights are in halves of the cell. */
static void add_slope(Game *game, char id, FhRole role, int left, int right, unsigned flips)
{
    FhMask upright = game_new_mask(game), flipped = game_new_mask(game);
    int32_t width = upright.width * FH_SUBPIXELS, half = upright.height * FH_SUBPIXELS / 2;
    int32_t foot = left < 0 ? width / 2 : 0;
    FhVec corners[] = {{foot, 2 * half},
                       {foot, (2 - (left < 0 ? 0 : left)) * half},
                       {width, (2 - right) * half},
                       {width, 2 * half}};
    fh_mask_fill_polygon(upright, corners, 4);
    fh_mask_draw_mask(flipped, upright, 0, 0, flips);
    fh_cell_shape_set(&game->shapes[(int)id], role, flipped);
}

static void add_box(Game *game, char id, FhBox box)
{
    FhMask mask = game_new_mask(game);
    fh_mask_fill_box(mask, box);
    fh_cell_shape_set(&game->shapes[(int)id], FH_ROLE_SOLID, mask);
}

static void add_shapes(Game *game)
{
    int32_t width = game->world.cell_width, height = game->world.cell_height;
    game->shapes['#'].full = FH_ROLE_BIT(FH_ROLE_SOLID);
    game->shapes['='].full = FH_ROLE_BIT(FH_ROLE_ONE_WAY);
    game->shapes['H'].full = FH_ROLE_BIT(FH_ROLE_LADDER);
    game->shapes['+'].full = FH_ROLE_BIT(FH_ROLE_LADDER) | FH_ROLE_BIT(FH_ROLE_ONE_WAY);
    game->shapes['^'].full = FH_ROLE_BIT(FH_ROLE_HAZARD);
    game->shapes['>'].full = FH_ROLE_BIT(FH_ROLE_EXIT);
    add_slope(game, '/', FH_ROLE_SOLID, 0, 2, 0);
    add_slope(game, '\\', FH_ROLE_SOLID, 0, 2, FH_MASK_FLIP_HORIZONTAL);
    add_slope(game, '7', FH_ROLE_SOLID, 0, 2, FH_MASK_FLIP_VERTICAL);
    add_slope(game, 'a', FH_ROLE_SOLID, 0, 1, 0);
    add_slope(game, 'b', FH_ROLE_SOLID, 1, 2, 0);
    add_slope(game, 'c', FH_ROLE_SOLID, 1, 2, FH_MASK_FLIP_HORIZONTAL);
    add_slope(game, 'd', FH_ROLE_SOLID, 0, 1, FH_MASK_FLIP_HORIZONTAL);
    add_slope(game, 'J', FH_ROLE_SOLID, -1, 2, 0);
    add_slope(game, 'r', FH_ROLE_ONE_WAY, 0, 2, 0);
    add_box(game, '_', (FhBox){0, height / 2, width, height});
    add_box(game, '-', (FhBox){0, 0, width, 1});
    add_box(game, '|', (FhBox){width / 2, 0, 1, height});
}

Game *game_new_empty(int columns, int rows, int cell_width, int cell_height)
{
    Game *game = must_have(calloc(1, sizeof(Game)));
    game->settings = fh_settings_default();
    game->ids = game_allocate(game, (size_t)columns * (size_t)rows);
    game->world = (FhWorld){
        .cell_width = cell_width,
        .cell_height = cell_height,
        .cells = {.width = columns,
                  .height = rows,
                  .id_size = 1,
                  .stride = (size_t)columns,
                  .ids = game->ids},
        .shapes = game->shapes,
        .shape_count = MOST_SHAPES,
        .bounds = {0, 0, columns * cell_width, rows * cell_height},
    };
    add_shapes(game);
    return game;
}

Game *game_new_sized(const char *picture, int cell_width, int cell_height)
{
    static const char classes[] = "@ECokpD$.wPS";
    int columns = 0, rows = 0;
    for (const char *line = picture; *line; rows++) {
        int length = (int)strcspn(line, "\n");
        columns = length > columns ? length : columns;
        line += length + (line[length] != 0);
    }

    Game *game = game_new_empty(columns, rows, cell_width, cell_height);
    for (int column = 0, row = 0; *picture; picture++, column++) {
        const char *kind = strchr(classes, *picture);
        FhBox cell = {column * cell_width, row * cell_height, cell_width, cell_height};
        if (*picture == '\n') {
            column = -1;
            row++;
        } else if (kind) {
            game_add(game, (FhClass)(kind - classes), cell);
        } else {
            game_paint(game, column, row, *picture);
        }
    }
    return game;
}

Game *game_new(const char *picture)
{
    return game_new_sized(picture, 16, 16);
}

void game_set_origin(Game *game, int column, int row)
{
    game->world.cells.x = column;
    game->world.cells.y = row;
    game->world.bounds.x = column * game->world.cell_width;
    game->world.bounds.y = row * game->world.cell_height;
}

void game_paint(Game *game, int column, int row, char shape)
{
    game->ids[(size_t)row * (size_t)game->world.cells.width + (size_t)column] = (uint8_t)shape;
}

static const void *find_chunk(const void *user, int32_t column, int32_t row)
{
    const FhCellGrid *directory = user;
    return directory->chunks[(size_t)row * directory->stride + (size_t)column];
}

static void store_id(void *ids, int32_t id_size, size_t at, uint8_t id)
{
    if (id_size == 1)
        ((uint8_t *)ids)[at] = id;
    else if (id_size == 2)
        ((uint16_t *)ids)[at] = id;
    else
        ((uint32_t *)ids)[at] = id;
}

void game_store_cells(Game *game, CellStorage storage, int id_size, int chunk_shift)
{
    FhCellGrid *grid = &game->world.cells;
    size_t width = (size_t)grid->width, height = (size_t)grid->height;
    size_t side = (size_t)1 << chunk_shift;
    bool flat = storage == STORE_FLAT;
    grid->id_size = id_size;
    grid->chunk_shift = chunk_shift;
    grid->stride = flat ? width + 3 : width / side + 1;
    void *ids = flat ? game_allocate(game, grid->stride * height * (size_t)id_size) : NULL;
    void **chunks =
        flat ? NULL : game_allocate(game, grid->stride * (height / side + 1) * sizeof(void *));

    for (size_t at = 0; at < width * height; at++) {
        size_t x = at % width, y = at / width;
        if (flat) {
            store_id(ids, id_size, y * grid->stride + x, game->ids[at]);
        } else if (game->ids[at] > ' ') {
            void **chunk = &chunks[y / side * grid->stride + x / side];
            *chunk = *chunk ? *chunk : game_allocate(game, side * side * (size_t)id_size);
            store_id(*chunk, id_size, y % side * side + x % side, game->ids[at]);
        }
    }
    grid->ids = ids;
    grid->chunks = (const void *const *)chunks;
    if (storage == STORE_CALLBACK) {
        grid->user = memcpy(game_allocate(game, sizeof *grid), grid, sizeof *grid);
        grid->chunks = NULL;
        grid->find_chunk = find_chunk;
    }
}

FhEntity *game_add(Game *game, FhClass kind, FhBox box)
{
    uint32_t count = ++game->world.entity_count;
    if ((count & (count - 1)) == 0)
        game->entities = must_have(realloc(game->entities, 2 * (size_t)count * sizeof(FhEntity)));
    game->world.entities = game->entities;
    game->entities[count - 1] =
        (FhEntity){.kind = kind, .id = count, .box = box, .speed = FH_AUTO, .height = FH_AUTO};
    return &game->entities[count - 1];
}

FhEntity *game_entity(Game *game, FhClass kind)
{
    for (uint32_t i = 0; i < game->world.entity_count; i++) {
        if (game->entities[i].kind == kind)
            return &game->entities[i];
    }
    abort();
}

FhPose game_pose(Game *game, const FhEntity *entity)
{
    return fh_entity_pose(&game->world, &game->rules, game->state,
                          (int32_t)(entity - game->entities));
}

void game_set_path(Game *game, FhEntity *entity, int dx, int dy)
{
    FhVec *path = game_allocate(game, 2 * sizeof(FhVec));
    path[1] = (FhVec){dx, dy};
    entity->path = path;
    entity->path_count = 2;
}

static void prepare(Game *game)
{
    FhWorld *world = &game->world;
    size_t size = fh_world_index_size(world);
    const char *fault = fh_world_prepare(world, game_allocate(game, size), size);
    const FhSettingInfo *bad =
        fh_rules_init(&game->rules, &game->settings, world->cell_width, world->cell_height);
    if (fault || bad) {
        fprintf(stderr, "bad test level: %s\n", fault ? fault : bad->key);
        abort();
    }
    game->state_size = fh_state_size(world, &game->rules);
    game->state = game_allocate(game, game->state_size);
    game->body = &game->state->body;
}

void game_start(Game *game)
{
    prepare(game);
    fh_start(&game->world, &game->rules, game->state);
}

void game_start_at(Game *game, int x, int y)
{
    prepare(game);
    fh_start_at(&game->world, &game->rules, game->state, x, y);
}

FhEvents game_play(Game *game, int ticks, FhInput keys)
{
    FhEvents events = 0;
    while (ticks-- > 0)
        events |= fh_step(&game->world, &game->rules, game->state, keys);
    return events;
}

int game_play_until(Game *game, FhEvents event, int most_ticks, FhInput keys)
{
    for (int tick = 1; tick <= most_ticks; tick++) {
        if (game_play(game, 1, keys) & event)
            return tick;
    }
    return 0;
}

int game_highest(Game *game, int ticks, FhInput keys)
{
    int highest = game->body->y;
    while (ticks-- > 0) {
        game_play(game, 1, keys);
        highest = game->body->y < highest ? game->body->y : highest;
    }
    return highest;
}
