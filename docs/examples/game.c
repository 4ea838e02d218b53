/* A platformer in the terminal. Type moves and press Enter: l or r runs for a quarter of a second,
 * L or R jumps that way, and . waits. To win: rrrRrrRrrrrrrr
 *
 *   cc game.c $(pkg-config --cflags --libs foothold-core) -o game
 */
#include <foothold-core.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    TILE = 16,
    COLUMNS = 32,
    ROWS = 6,
};

/* The core reads this array where it is. Each character is an index into `shapes`. */
static const char level[ROWS][COLUMNS + 1] = {
    "                                ", /* 0 */
    "                                ", /* 1 */
    "                                ", /* 2 */
    "                          /#####", /* 3 */
    "                  ^^     /######", /* 4 */
    "########   #####################", /* 5 */
};

static FhCellShape shapes[128] = {
    ['#'] = {.full = FH_ROLE_BIT(FH_ROLE_SOLID)},
    ['^'] = {.full = FH_ROLE_BIT(FH_ROLE_HAZARD)},
};

static const FhEntity entities[] = {
    {.kind = FH_CLASS_SPAWN, .id = 1, .box = {1 * TILE, 4 * TILE, TILE, TILE}},
    {.kind = FH_CLASS_PICKUP, .id = 2, .box = {14 * TILE, 4 * TILE, TILE, TILE}},
    {.kind = FH_CLASS_EXIT, .id = 3, .box = {30 * TILE, 2 * TILE, TILE, TILE}},
};

static void add_slope(void)
{
    static uint32_t bits[FH_MASK_WORDS(TILE, TILE)];
    const int32_t side = TILE * FH_SUBPIXELS;
    FhMask mask = {bits, TILE, TILE};
    fh_mask_fill_polygon(mask, (FhVec[]){{0, side}, {side, 0}, {side, side}}, 3);
    fh_cell_shape_set(&shapes['/'], FH_ROLE_SOLID, mask);
}

static void draw(const FhWorld *world, const FhRules *rules, const FhState *state)
{
    FhBox body = fh_body_pose(world, rules, state).box;
    for (int32_t row = 0; row < ROWS; row++) {
        for (int32_t column = 0; column < COLUMNS; column++) {
            FhBox centre = {column * TILE + TILE / 2, row * TILE + TILE / 2, 1, 1};
            int32_t entity;
            if (fh_boxes_overlap(body, centre))
                putchar('@');
            else if (fh_entities_in(world, rules, state, centre, &entity, 1))
                putchar(fh_class_name(entities[entity].kind)[0]);
            else
                putchar(level[row][column]);
        }
        putchar('\n');
    }
}

static void play_move(const FhWorld *world, const FhRules *rules, FhState *state, int move)
{
    bool jump = move == 'L' || move == 'R';
    FhInput keys = (move == 'l' || move == 'L' ? FH_INPUT_LEFT : 0) |
                   (move == 'r' || move == 'R' ? FH_INPUT_RIGHT : 0) | (jump ? FH_INPUT_JUMP : 0);
    FhEvents events = 0;
    for (int tick = 0; tick < (jump ? 30 : 15); tick++)
        events |= fh_step(world, rules, state, keys);

    for (FhEvents event = 1; event & FH_EVENT_TRACED; event <<= 1) {
        if (events & event)
            printf("%s\n", fh_event_name(event));
    }
}

int main(void)
{
    add_slope();
    FhWorld world = {
        .cell_width = TILE,
        .cell_height = TILE,
        .cells =
            {.width = COLUMNS, .height = ROWS, .id_size = 1, .stride = COLUMNS + 1, .ids = level},
        .shapes = shapes,
        .shape_count = sizeof shapes / sizeof *shapes,
        .bounds = {0, 0, COLUMNS * TILE, ROWS * TILE},
        .entities = entities,
        .entity_count = sizeof entities / sizeof *entities,
    };
    size_t index_size = fh_world_index_size(&world);
    void *index = malloc(index_size);
    const char *fault = fh_world_prepare(&world, index, index_size);
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        return 1;
    }

    FhSettings settings = fh_settings_default();
    settings.jump_height = FH_DECIMAL(2.5);
    FhRules rules;
    fh_rules_init(&rules, &settings, TILE, TILE);

    FhState *state = malloc(fh_state_size(&world, &rules));
    if (!state)
        return 1;
    fh_start(&world, &rules, state);
    draw(&world, &rules, state);

    for (int move; !(state->body.flags & FH_BODY_EXITED) && (move = getchar()) != EOF;) {
        if (move == '\n')
            draw(&world, &rules, state);
        else
            play_move(&world, &rules, state, move);
    }
    if (state->body.flags & FH_BODY_EXITED)
        puts("You reached the exit.");
    free(state);
    free(index);
    return 0;
}
