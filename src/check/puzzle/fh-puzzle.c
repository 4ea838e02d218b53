/* Two best-first searches take turns: one pushes from the start, and one pulls from the goals. The
 * puzzle is solved when they meet, and impossible when either runs out of positions. */
#include "fh-deadlocks.h"
#include "fh-matching.h"
#include "fh-positions.h"

#include <string.h>

/* Positions are grouped by the blocks in place, and by the parts into which they cut the floor. */
enum {
    MOST_ROOMS = 6
};

typedef struct {
    FhSquare from;
    int direction;
} Push;

typedef struct {
    gboolean backward;
    FhMatching *matching;
    FhAgenda *agenda;
    gsize work;
} Side;

typedef struct {
    const FhBoard *board;
    gboolean all_blocks_needed;
    FhPositions *positions;
    Side forward, backward;
    FhDeadlocks deadlocks;
    guint8 *barred;
    FhArea reach, rooms;
    FhSquare *key; /* the lowest square that the body can walk to, then the sorted blocks */
    /* When it is solved: the last position from the start, the push after it, and the position
     * from which pulls lead back to the goals, if any are needed. */
    guint32 last, rest;
    Push bridge;
} Search;

static void toggle_blocks(Search *search, const FhSquare *blocks, int count)
{
    for (int i = 0; i < count; i++)
        search->barred[blocks[i]] ^= FH_BARRED_BY_BLOCK;
}

/* Makes the key of the position that `barred` shows, whose blocks are these with one moved. */
static void make_key(Search *search, const FhSquare *blocks, int moved, FhSquare to, FhSquare body)
{
    int count = search->board->block_count;
    FhSquare *sorted = memcpy(search->key + 1, blocks, (gsize)count * sizeof *blocks);
    for (; moved > 0 && sorted[moved - 1] > to; moved--)
        sorted[moved] = sorted[moved - 1];
    for (; moved + 1 < count && sorted[moved + 1] < to; moved++)
        sorted[moved] = sorted[moved + 1];
    sorted[moved] = to;
    fh_area_restart(&search->rooms, search->board);
    search->key[0] = fh_area_flood(&search->rooms, search->board, search->barred, body);
}

/* Follows make_key(), which has flooded the first room. */
static void schedule(Search *search, Side *side, guint32 number, int cost)
{
    const FhBoard *board = search->board;
    int placed = 0, rooms = 1;
    for (int i = 1; i <= board->block_count; i++) {
        FhSquare block = search->key[i];
        placed += (board->flags[block] & (side->backward ? FH_PUZZLE_BLOCK : FH_PUZZLE_GOAL)) != 0;
        for (int direction = 0; direction < 4 && rooms < MOST_ROOMS; direction++) {
            FhSquare square = board->next[block][direction];
            if (!search->barred[square] && !fh_area_has(&search->rooms, square)) {
                fh_area_flood(&search->rooms, board, search->barred, square);
                rooms++;
            }
        }
    }
    fh_agenda_add(side->agenda, placed * MOST_ROOMS + rooms - 1, cost, number);
}

/* `barred` shows the position after the move. */
static void consider(Search *search, Side *side, guint32 parent, int block, int direction)
{
    const FhBoard *board = search->board;
    const FhSquare *blocks = fh_positions_at(search->positions, parent)->key + 1;
    FhSquare from = blocks[block], to = board->next[from][direction];
    Push push = side->backward ? (Push){to, fh_reverse(direction)} : (Push){from, direction};
    side->work++;
    if (!side->backward && search->all_blocks_needed && fh_deadlocks_frozen(&search->deadlocks, to))
        return;

    gboolean is_new = FALSE;
    make_key(search, blocks, block, to, side->backward ? board->next[to][direction] : from);
    guint32 number = fh_positions_intern(search->positions, search->key, &is_new);
    FhPosition *position = fh_positions_at(search->positions, number);
    if (!is_new) {
        if (position->backward != side->backward) {
            search->last = side->backward ? number : parent;
            search->rest = side->backward ? parent : number;
            search->bridge = push;
        }
        return;
    }

    *position = (FhPosition){parent, push.from, (guint8)push.direction, (guint8)side->backward};
    int cost = fh_matching_with_move(side->matching, block, to);
    if (cost == 0 && !side->backward) {
        search->last = parent;
        search->bridge = push;
    } else if (cost != FH_NO_MATCHING) {
        schedule(search, side, number, cost);
    }
}

static gboolean can_move(const Search *search, const Side *side, FhSquare from, int direction)
{
    const FhBoard *board = search->board;
    FhSquare to = board->next[from][direction];
    if (side->backward)
        return fh_area_has(&search->reach, to) && !search->barred[board->next[to][direction]];
    return fh_area_has(&search->reach, board->next[from][fh_reverse(direction)]) && to &&
           fh_board_bears_body(board, from) && !(search->barred[to] & FH_BARRED_BY_BLOCK) &&
           !(search->all_blocks_needed && search->deadlocks.to_goal[to] == FH_UNREACHABLE);
}

static void expand(Search *search, Side *side, guint32 number)
{
    const FhBoard *board = search->board;
    const FhSquare *key = fh_positions_at(search->positions, number)->key, *blocks = key + 1;
    toggle_blocks(search, blocks, board->block_count);
    fh_area_restart(&search->reach, board);
    fh_area_flood(&search->reach, board, search->barred, key[0]);
    fh_matching_solve(side->matching, blocks);
    side->work += 2;
    const FhArea *corral = !side->backward && search->all_blocks_needed
                               ? fh_deadlocks_corral(&search->deadlocks, &search->reach)
                               : NULL;

    for (int move = 0; move < 4 * board->block_count && !search->last; move++) {
        int block = move / 4, direction = move % 4;
        FhSquare ends[] = {blocks[block], board->next[blocks[block]][direction]};
        if ((corral && !fh_area_has(corral, ends[0])) ||
            !can_move(search, side, ends[0], direction))
            continue;
        toggle_blocks(search, ends, 2);
        consider(search, side, number, block, direction);
        toggle_blocks(search, ends, 2);
    }
    toggle_blocks(search, blocks, board->block_count);
}

static void add_root(Search *search, Side *side, const FhSquare *blocks, FhSquare body, int cost)
{
    gboolean is_new = FALSE;
    make_key(search, blocks, 0, blocks[0], body);
    guint32 number = fh_positions_intern(search->positions, search->key, &is_new);
    if (is_new) {
        fh_positions_at(search->positions, number)->backward = (guint8)side->backward;
        schedule(search, side, number, cost);
    }
}

static void start_side(Search *search, Side *side, gboolean backward)
{
    const FhBoard *board = search->board;
    const FhSquare *blocks = backward ? board->goals : board->blocks;
    *side = (Side){backward, fh_matching_new(board, backward),
                   fh_agenda_new((board->block_count + 1) * MOST_ROOMS), 0};
    int cost = fh_matching_solve(side->matching, blocks);
    if (cost == FH_NO_MATCHING)
        return;

    /* The last push leaves the body beside a goal. */
    toggle_blocks(search, blocks, board->block_count);
    for (int i = 0; backward && i < 4 * board->block_count; i++) {
        FhSquare body = board->next[blocks[i / 4]][i % 4];
        if (!search->barred[body])
            add_root(search, side, blocks, body, cost);
    }
    if (!backward)
        add_root(search, side, blocks, board->body, cost);
    toggle_blocks(search, blocks, board->block_count);
}

static GArray *list_pushes(const Search *search)
{
    GArray *pushes = g_array_new(FALSE, FALSE, sizeof(Push));
    g_array_append_val(pushes, search->bridge);
    const guint32 ends[] = {search->last, search->rest};
    for (gsize i = 0; i < G_N_ELEMENTS(ends) && ends[i]; i++) {
        for (const FhPosition *position = fh_positions_at(search->positions, ends[i]);
             position->parent; position = fh_positions_at(search->positions, position->parent)) {
            Push push = {position->move, position->way};
            g_array_insert_val(pushes, position->backward ? pushes->len : 0, push);
        }
    }
    return pushes;
}

static void walk(Search *search, FhSquare from, FhSquare to, guint *order, GByteArray *steps)
{
    const FhBoard *board = search->board;
    FhArea *area = &search->reach;
    fh_area_restart(area, board);
    fh_area_flood(area, board, search->barred, to);
    for (int i = 0; i < area->size; i++)
        order[area->squares[i]] = (guint)i;

    /* The neighbour that the flood came to first is a step nearer. */
    while (from != to) {
        const FhSquare *next = board->next[from];
        guint8 best = 0;
        for (guint8 direction = 0; direction < 4; direction++) {
            if (fh_area_has(area, next[direction]) && order[next[direction]] < order[from])
                from = next[best = direction];
        }
        g_byte_array_append(steps, &best, 1);
    }
}

static void write_steps(Search *search, GByteArray *steps)
{
    const FhBoard *board = search->board;
    g_autoptr(GArray) pushes = list_pushes(search);
    g_autofree guint *order = g_new(guint, board->square_count);
    FhSquare body = board->body;
    toggle_blocks(search, board->blocks, board->block_count);
    for (guint i = 0; i < pushes->len; i++) {
        Push push = g_array_index(pushes, Push, i);
        const FhSquare *next = board->next[push.from];
        walk(search, body, next[fh_reverse(push.direction)], order, steps);
        g_byte_array_append(steps, &(guint8){(guint8)push.direction}, 1);
        toggle_blocks(search, (FhSquare[]){push.from, next[push.direction]}, 2);
        body = push.from;
    }
}

static FhPuzzleOutcome run(Search *search, const FhBudget *budget)
{
    start_side(search, &search->forward, FALSE);
    if (search->all_blocks_needed)
        start_side(search, &search->backward, TRUE);

    for (guint round = 0; !search->last; round++) {
        if (round % 16 == 0 && fh_budget_is_spent(budget, fh_positions_bytes(search->positions)))
            return FH_PUZZLE_UNDECIDED;
        gboolean backward = search->backward.agenda && search->backward.work < search->forward.work;
        Side *side = backward ? &search->backward : &search->forward;
        guint32 number = fh_agenda_take(side->agenda);
        if (number == FH_NO_POSITION)
            return FH_PUZZLE_IMPOSSIBLE;
        expand(search, side, number);
    }
    return FH_PUZZLE_SOLVED;
}

static gboolean is_solved(const FhBoard *board)
{
    for (int i = 0; i < board->goal_count; i++) {
        if (!(board->flags[board->goals[i]] & FH_PUZZLE_BLOCK))
            return FALSE;
    }
    return TRUE;
}

FhPuzzleOutcome fh_puzzle_solve(const FhPuzzle *puzzle, const FhBudget *budget, GByteArray *steps)
{
    g_autoptr(FhBoard) board = fh_board_new(puzzle);
    if (!board)
        return FH_PUZZLE_UNDECIDED;
    if (board->has_goal_out_of_reach || board->goal_count > board->block_count)
        return FH_PUZZLE_IMPOSSIBLE;
    if (is_solved(board))
        return FH_PUZZLE_SOLVED;

    g_autofree guint8 *barred = fh_board_barred(board);
    g_autofree FhSquare *key = g_new(FhSquare, board->block_count + 1);
    Search search = {.board = board, .barred = barred, .key = key};
    search.all_blocks_needed = board->goal_count == board->block_count;
    search.positions = fh_positions_new(((gsize)board->block_count + 1) * sizeof *key);
    fh_deadlocks_init(&search.deadlocks, board, barred);
    fh_area_init(&search.reach, board);
    fh_area_init(&search.rooms, board);

    FhPuzzleOutcome outcome = run(&search, budget);
    if (outcome == FH_PUZZLE_SOLVED)
        write_steps(&search, steps);

    fh_area_clear(&search.reach);
    fh_area_clear(&search.rooms);
    fh_deadlocks_clear(&search.deadlocks);
    fh_matching_free(search.forward.matching);
    fh_matching_free(search.backward.matching);
    fh_agenda_free(search.forward.agenda);
    fh_agenda_free(search.backward.agenda);
    fh_positions_free(search.positions);
    return outcome;
}
