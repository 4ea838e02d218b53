#include "fh-puzzle.h"
#include "fh-test.h"

/* Puzzles of 7 x 7 cells with a wall all round, so that a position fits one number. */
enum {
    SIDE = 7,
    CELLS = SIDE * SIDE,
    BODY_SHIFT = 56
};

static const int offsets[] = {[FH_RIGHT] = 1, [FH_DOWN] = SIDE, [FH_LEFT] = -1, [FH_UP] = -SIDE};

static guint64 cells_with(const FhPuzzle *puzzle, int flag)
{
    guint64 set = 0;
    for (int cell = 0; cell < CELLS; cell++)
        set |= (guint64)((puzzle->cells[cell] & flag) != 0) << cell;
    return set;
}

static guint64 start_of(const FhPuzzle *puzzle)
{
    return cells_with(puzzle, FH_PUZZLE_BLOCK) | (guint64)puzzle->body << BODY_SHIFT;
}

/* 0 if the step is not allowed. */
static guint64 after_step(const FhPuzzle *puzzle, guint64 position, int direction)
{
    int body = (int)(position >> BODY_SHIFT) + offsets[direction],
        beyond = body + offsets[direction];
    guint64 blocks = position & ((1ULL << CELLS) - 1);
    if (puzzle->cells[body] & (FH_PUZZLE_WALL | FH_PUZZLE_NO_BODY))
        return 0;
    if (blocks >> body & 1) {
        if (puzzle->cells[beyond] & FH_PUZZLE_WALL || blocks >> beyond & 1)
            return 0;
        blocks ^= 1ULL << body | 1ULL << beyond;
    }
    return blocks | (guint64)body << BODY_SHIFT;
}

static gboolean solvable_by_trying_every_step(const FhPuzzle *puzzle)
{
    guint64 goals = cells_with(puzzle, FH_PUZZLE_GOAL), start = start_of(puzzle);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_array_append_val(queue, start);
    for (guint head = 0; head < queue->len; head++) {
        guint64 position = g_array_index(queue, guint64, head);
        if ((position & goals) == goals)
            return TRUE;
        for (int direction = 0; direction < 4; direction++) {
            guint64 next = after_step(puzzle, position, direction);
            guint64 key = next * 0x9e3779b97f4a7c15U;
            key ^= key >> 32;
            if (next && g_hash_table_add(seen, g_memdup2(&key, sizeof key)))
                g_array_append_val(queue, next);
        }
    }
    return FALSE;
}

static int scatter(GRand *random, guint8 *cells, int flag, int count, int margin)
{
    int cell = 0;
    while (count > 0) {
        cell = g_rand_int_range(random, margin, SIDE - margin) * SIDE +
               g_rand_int_range(random, margin, SIDE - margin);
        if (!(cells[cell] & (FH_PUZZLE_WALL | FH_PUZZLE_BLOCK | flag)) || flag == FH_PUZZLE_GOAL) {
            count -= !(cells[cell] & (flag | FH_PUZZLE_WALL));
            cells[cell] |= cells[cell] & FH_PUZZLE_WALL ? 0 : flag;
        }
    }
    return cell;
}

static FhPuzzle random_puzzle(GRand *random, guint8 *cells)
{
    for (int cell = 0; cell < CELLS; cell++) {
        int x = cell % SIDE, y = cell / SIDE;
        cells[cell] = x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1 ? FH_PUZZLE_WALL : 0;
    }
    int blocks = g_rand_int_range(random, 1, 5);
    scatter(random, cells, FH_PUZZLE_BLOCK, blocks, g_rand_int_range(random, 0, 4) ? 2 : 1);
    scatter(random, cells, FH_PUZZLE_WALL, g_rand_int_range(random, 1, 6), 1);
    scatter(random, cells, FH_PUZZLE_GOAL, blocks - (g_rand_int_range(random, 0, 5) == 0), 1);
    int body = scatter(random, cells, FH_PUZZLE_NO_BODY, g_rand_int_range(random, 0, 4) ? 1 : 3, 1);
    cells[body] &= ~FH_PUZZLE_NO_BODY;
    return (FhPuzzle){SIDE, SIDE, cells, body};
}

static const FhBudget ample = {G_MAXINT64, G_MAXSIZE, NULL};

FH_TEST(agrees_with_trying_every_step)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    int solved = 0, impossible = 0;
    for (int round = 0; round < 600; round++) {
        guint8 cells[CELLS];
        FhPuzzle puzzle = random_puzzle(random, cells);
        g_autoptr(GByteArray) steps = g_byte_array_new();
        FhPuzzleOutcome outcome = fh_puzzle_solve(&puzzle, &ample, steps);
        if (outcome != FH_PUZZLE_SOLVED) {
            g_assert_cmpint(outcome, ==, FH_PUZZLE_IMPOSSIBLE);
            g_assert_false(solvable_by_trying_every_step(&puzzle));
            impossible++;
            continue;
        }
        guint64 position = start_of(&puzzle), goals = cells_with(&puzzle, FH_PUZZLE_GOAL);
        for (guint i = 0; i < steps->len; i++) {
            position = after_step(&puzzle, position, steps->data[i]);
            g_assert_cmpuint(position, !=, 0);
        }
        g_assert_cmphex(position & goals, ==, goals);
        solved++;
    }
    g_assert_cmpint(MIN(solved, impossible), >, 100);
}

FH_TEST(a_spent_budget_decides_nothing)
{
    const guint8 cells[] = {0, FH_PUZZLE_BLOCK, 0, FH_PUZZLE_GOAL};
    FhPuzzle puzzle = {4, 1, cells, 0};
    g_autoptr(GByteArray) steps = g_byte_array_new();
    const gint cancelled = TRUE;
    const FhBudget spent[] = {
        {0, G_MAXSIZE, NULL}, {G_MAXINT64, 0, NULL}, {G_MAXINT64, G_MAXSIZE, &cancelled}};
    for (gsize i = 0; i < G_N_ELEMENTS(spent); i++)
        g_assert_cmpint(fh_puzzle_solve(&puzzle, &spent[i], steps), ==, FH_PUZZLE_UNDECIDED);
    g_assert_cmpint(fh_puzzle_solve(&puzzle, &ample, steps), ==, FH_PUZZLE_SOLVED);
    g_assert_cmpmem(steps->data, steps->len, ((guint8[]){FH_RIGHT, FH_RIGHT}), 2);
}

FH_TEST(edges_with_no_goal_are_dead)
{
    guint8 cells[4 * 3] = {[1] = FH_PUZZLE_GOAL};
    g_autoptr(GArray) dead = fh_puzzle_dead_cells(&(FhPuzzle){4, 3, cells, 0});
    char plan[] = "............";
    for (guint i = 0; i < dead->len; i++)
        plan[g_array_index(dead, int, i)] = 'x';
    g_assert_cmpstr(plan, ==, "x..xx..xxxxx");
}
