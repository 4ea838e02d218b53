#include "fh-deadlocks.h"

void fh_deadlocks_init(FhDeadlocks *deadlocks, const FhBoard *board, guint8 *barred)
{
    deadlocks->board = board;
    deadlocks->barred = barred;
    deadlocks->to_goal = fh_board_distances(board, board->goals, board->goal_count, FALSE);
    fh_area_init(&deadlocks->corral, board);
    fh_area_init(&deadlocks->seen, board);
}

void fh_deadlocks_clear(FhDeadlocks *deadlocks)
{
    g_free(deadlocks->to_goal);
    fh_area_clear(&deadlocks->corral);
    fh_area_clear(&deadlocks->seen);
}

static gboolean has_block(const FhDeadlocks *deadlocks, FhSquare square)
{
    return deadlocks->barred[square] & FH_BARRED_BY_BLOCK;
}

static gboolean is_goal(const FhDeadlocks *deadlocks, FhSquare square)
{
    return (deadlocks->board->flags[square] & FH_PUZZLE_GOAL) != 0;
}

static gboolean is_dead(const FhDeadlocks *deadlocks, FhSquare square)
{
    return deadlocks->to_goal[square] == FH_UNREACHABLE;
}

static gboolean could_move(const FhDeadlocks *deadlocks, const FhArea *stuck, FhSquare block)
{
    const FhSquare *next = deadlocks->board->next[block];
    for (int direction = 0; direction < 4; direction++) {
        FhSquare ahead = next[direction], behind = next[fh_reverse(direction)];
        if (!is_dead(deadlocks, ahead) && fh_board_bears_body(deadlocks->board, behind) &&
            !fh_area_has(stuck, ahead) && !fh_area_has(stuck, behind))
            return TRUE;
    }
    return FALSE;
}

/* Supposes that all the blocks that touch are stuck, and frees each that could move anyway. */
gboolean fh_deadlocks_frozen(FhDeadlocks *deadlocks, FhSquare block)
{
    FhArea *stuck = &deadlocks->seen;
    fh_area_restart(stuck, deadlocks->board);
    fh_area_add(stuck, block);
    for (int head = 0; head < stuck->size; head++) {
        for (int direction = 0; direction < 4; direction++) {
            FhSquare square = deadlocks->board->next[stuck->squares[head]][direction];
            if (has_block(deadlocks, square) && !fh_area_has(stuck, square))
                fh_area_add(stuck, square);
        }
        if (head == 0 && could_move(deadlocks, stuck, block))
            return FALSE;
    }

    for (int before = 0; before != stuck->size;) {
        before = stuck->size;
        for (int i = before - 1; i >= 0; i--) {
            if (could_move(deadlocks, stuck, stuck->squares[i])) {
                stuck->marks[stuck->squares[i]] = 0;
                stuck->squares[i] = stuck->squares[--stuck->size];
            }
        }
    }
    for (int i = 0; i < stuck->size; i++) {
        if (!is_goal(deadlocks, stuck->squares[i]))
            return TRUE;
    }
    return FALSE;
}

static gboolean touches(const FhBoard *board, const FhArea *area, FhSquare square)
{
    const FhSquare *next = board->next[square];
    return fh_area_has(area, next[0]) || fh_area_has(area, next[1]) || fh_area_has(area, next[2]) ||
           fh_area_has(area, next[3]);
}

/* With `joined`, it goes on through the fence to the corrals and blocks next to it. */
static void flood_corral(FhDeadlocks *deadlocks, const FhArea *reach, FhSquare start,
                         gboolean joined)
{
    const FhBoard *board = deadlocks->board;
    FhArea *corral = &deadlocks->corral;
    fh_area_restart(corral, board);
    fh_area_add(corral, start);
    for (int head = 0; head < corral->size; head++) {
        FhSquare from = corral->squares[head];
        if (!joined && touches(board, reach, from))
            continue;
        for (int direction = 0; direction < 4; direction++) {
            FhSquare square = board->next[from][direction];
            if (square && !fh_area_has(reach, square) && !fh_area_has(corral, square))
                fh_area_add(corral, square);
        }
    }
}

/* The pushes that open the corral, or G_MAXINT if they need not come first. */
static int count_openings(const FhDeadlocks *deadlocks, const FhArea *reach)
{
    const FhArea *corral = &deadlocks->corral;
    gboolean finished = TRUE;
    int openings = 0;
    for (int i = 0; i < corral->size; i++) {
        FhSquare square = corral->squares[i];
        gboolean block = has_block(deadlocks, square) != 0;
        finished = finished && block == is_goal(deadlocks, square);
        for (int direction = 0; block && direction < 4; direction++) {
            FhSquare ahead = deadlocks->board->next[square][direction];
            FhSquare behind = deadlocks->board->next[square][fh_reverse(direction)];
            gboolean inward = fh_area_has(corral, ahead);
            if (!behind || fh_area_has(corral, behind) || is_dead(deadlocks, ahead) ||
                (inward && has_block(deadlocks, ahead)))
                continue;
            if (!inward || !fh_area_has(reach, behind))
                return G_MAXINT;
            openings++;
        }
    }
    return finished ? G_MAXINT : openings;
}

const FhArea *fh_deadlocks_corral(FhDeadlocks *deadlocks, const FhArea *reach)
{
    const FhBoard *board = deadlocks->board;
    if (board->has_no_body_squares || reach->size + board->block_count + 1 == board->square_count)
        return NULL;

    int fewest = G_MAXINT;
    FhSquare best = 0;
    gboolean best_joined = FALSE;
    fh_area_restart(&deadlocks->seen, board);
    for (int number = 1; number < board->square_count && fewest > 0; number++) {
        FhSquare square = (FhSquare)number;
        if (deadlocks->barred[square] || fh_area_has(reach, square) ||
            fh_area_has(&deadlocks->seen, square))
            continue;
        fh_area_flood(&deadlocks->seen, board, deadlocks->barred, square);
        for (gboolean joined = FALSE; joined <= TRUE; joined++) {
            flood_corral(deadlocks, reach, square, joined);
            int openings = count_openings(deadlocks, reach);
            if (openings < fewest) {
                fewest = openings;
                best = square;
                best_joined = joined;
            }
        }
    }
    if (!best)
        return NULL;
    flood_corral(deadlocks, reach, best, best_joined);
    return &deadlocks->corral;
}
