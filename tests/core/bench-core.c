/* Ticks a second on one core, in processor time, beside the pixel mover on the same inputs. */
#include "pixel-mover.h"
#include "random-game.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    LAP = 4096, /* ticks from one start */
    LAPS = 256,
    ROUNDS = 5,
};

typedef struct {
    const char *name;
    const char *ground; /* repeats along the floor of each storey */
    int columns, rows;
    double goal; /* millions of ticks a second */
    bool chunked;
    FhClass kind;
    int crowd; /* entities of that class */
} Case;

static const char steps[] = "      #     ##  ", hills[] = "/\\ab#cd/\\/#\\abcd";

static const Case cases[] = {
    {"solid tiles, 64 x 16", steps, 64, 16, .goal = 10},
    {"solid tiles, 8192 x 8192", steps, 8192, 8192, .goal = 10},
    {"solid tiles, 4096 x 4096 chunked", steps, 4096, 4096, .goal = 10, .chunked = true},
    {"slopes, 64 x 16", hills, 64, 16, .goal = 3},
    {"slopes, 8192 x 8192", hills, 8192, 8192, .goal = 3},
    {"slopes, 4096 x 4096 chunked", hills, 4096, 4096, .goal = 3, .chunked = true},
    {"10000 pickups", steps, 1024, 1024, .kind = FH_CLASS_PICKUP, .crowd = 10000},
    {"10000 moving platforms", steps, 1024, 1024, .kind = FH_CLASS_PLATFORM, .crowd = 10000},
    {"1000 blocks", steps, 1024, 1024, .kind = FH_CLASS_BLOCK, .crowd = 1000},
    {"1000 walkers with no path", steps, 1024, 1024, .kind = FH_CLASS_WALKER, .crowd = 1000},
};

static FhVec random_place(Random *random, const Case *test)
{
    int32_t x = random_int(random, 0, test->columns - 1) * 16;
    return (FhVec){x, (random_int(random, 0, test->rows / 8 - 1) * 8 + 4) * 16};
}

static Game *build(const Case *test, Random *random)
{
    Game *game = game_new_empty(test->columns, test->rows, 16, 16);
    for (int row = 6; row < test->rows; row += 8) {
        for (int column = 0; column < test->columns; column++) {
            game_paint(game, column, row, test->ground[column % 16]);
            game_paint(game, column, row + 1, '#');
        }
    }
    if (test->chunked)
        game_store_cells(game, STORE_DIRECTORY, 2, 5);
    for (int i = 0; i < test->crowd; i++) {
        FhVec at = random_place(random, test);
        FhEntity *entity = game_add(game, test->kind, (FhBox){at.x, at.y, 16, 16});
        if (test->kind == FH_CLASS_PLATFORM)
            game_set_path(game, entity, 48, 0);
    }
    game_start_at(game, 0, 64);
    return game;
}

/* Always running, one way or the other, with a jump now and then. */
static void record(Random *random, FhInput *inputs)
{
    FhInput way = RIGHT;
    for (int tick = 0, jump = 0; tick<LAP; tick++, jump -= jump> 0) {
        way ^= random_one_in(random, 200) ? LEFT | RIGHT : 0;
        jump = random_one_in(random, 90) ? random_int(random, 2, 24) : jump;
        inputs[tick] = way | (jump ? JUMP : 0);
    }
}

/* Returns millions of ticks a second. `sum` depends on where each lap ended. */
static double play(const Case *test, Game *game, const FhInput *inputs, int laps, bool by_pixels,
                   int64_t *sum)
{
    Random random = {2};
    clock_t start = clock();
    *sum = 0;
    for (int lap = 0; lap < laps; lap++) {
        FhVec at = random_place(&random, test);
        fh_start_at(&game->world, &game->rules, game->state, at.x, at.y);
        for (int tick = 0; tick < LAP; tick++) {
            if (by_pixels)
                pixel_step(game, game->body, inputs[tick]);
            else
                fh_step(&game->world, &game->rules, game->state, inputs[tick]);
        }
        *sum += lap < LAPS / 16 ? game->body->x * 31 + game->body->y : 0;
    }
    return (double)laps * LAP / 1e6 / ((double)(clock() - start) / CLOCKS_PER_SEC);
}

static bool measure(const Case *test)
{
    static FhInput inputs[LAP];
    Random random = {1};
    record(&random, inputs);
    Game *game = build(test, &random);

    int laps = fh_state_layout(&game->world, &game->rules).movers.size ? 1 : LAPS;
    double core = 0, plain = 0;
    int64_t core_sum = 0, plain_sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double rate = play(test, game, inputs, laps, false, &core_sum);
        core = rate > core ? rate : core;
        rate = test->goal > 0 ? play(test, game, inputs, LAPS / 16, true, &plain_sum) : 0;
        plain = rate > plain ? rate : plain;
    }
    game_free(game);

    printf("%-34s %7.3f million ticks/s", test->name, core);
    if (test->goal > 0)
        printf("  (goal %2.0f)  pixel mover %5.2f  ratio %5.1f", test->goal, plain, core / plain);
    bool agreed = test->goal == 0 || core_sum == plain_sum;
    printf("%s%s\n", core < test->goal ? "  TOO SLOW" : "", agreed ? "" : "  MOVERS DISAGREE");
    return core >= test->goal && agreed;
}

/* An argument picks the cases whose names have it. */
int main(int argc, char **argv)
{
    bool passed = true;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (argc < 2 || strstr(cases[i].name, argv[1]))
            passed &= measure(&cases[i]);
    }
    return !passed;
}
