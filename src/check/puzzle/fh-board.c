#include "fh-board.h"

#include <string.h>

enum {
    MOST_SQUARES = 65000,
    MOST_BLOCKS = 500
};

static int neighbour(const FhPuzzle *puzzle, int cell, int direction)
{
    static const int step_x[] = {[FH_RIGHT] = 1, [FH_LEFT] = -1, [FH_UP] = 0};
    static const int step_y[] = {[FH_DOWN] = 1, [FH_UP] = -1};
    int x = cell % puzzle->width + step_x[direction], y = cell / puzzle->width + step_y[direction];
    if (x < 0 || y < 0 || x >= puzzle->width || y >= puzzle->height)
        return -1;
    cell = y * puzzle->width + x;
    return puzzle->cells[cell] & FH_PUZZLE_WALL ? -1 : cell;
}

/* Only the cells inside the same walls as the body take part. Returns each cell's square. */
static FhSquare *number_squares(FhBoard *board, const FhPuzzle *puzzle)
{
    gsize cell_count = (gsize)puzzle->width * (gsize)puzzle->height;
    g_autofree FhSquare *square_of = g_new0(FhSquare, cell_count);
    board->cell_of = g_new0(int, MIN(cell_count, MOST_SQUARES) + 1);
    board->cell_of[1] = puzzle->body;
    board->body = square_of[puzzle->body] = 1;
    board->square_count = 2;
    for (int square = 1; square < board->square_count; square++) {
        for (int direction = 0; direction < 4; direction++) {
            int cell = neighbour(puzzle, board->cell_of[square], direction);
            if (cell < 0 || square_of[cell])
                continue;
            if (board->square_count > MOST_SQUARES)
                return NULL;
            board->cell_of[board->square_count] = cell;
            square_of[cell] = (FhSquare)board->square_count++;
        }
    }
    for (gsize cell = 0; cell < cell_count; cell++) {
        int held = puzzle->cells[cell] & (FH_PUZZLE_GOAL | FH_PUZZLE_BLOCK);
        board->has_goal_out_of_reach |= !square_of[cell] && held == FH_PUZZLE_GOAL;
    }
    return g_steal_pointer(&square_of);
}

FhBoard *fh_board_new(const FhPuzzle *puzzle)
{
    g_autoptr(FhBoard) board = g_new0(FhBoard, 1);
    g_autofree FhSquare *square_of = number_squares(board, puzzle);
    if (!square_of)
        return NULL;

    board->next = g_malloc0_n((gsize)board->square_count, sizeof *board->next);
    board->flags = g_new(guint8, board->square_count);
    board->blocks = g_new(FhSquare, board->square_count);
    board->goals = g_new(FhSquare, board->square_count);
    board->flags[0] = FH_PUZZLE_WALL;
    for (int square = 1; square < board->square_count; square++) {
        guint8 flags = board->flags[square] = puzzle->cells[board->cell_of[square]];
        for (int direction = 0; direction < 4; direction++) {
            int cell = neighbour(puzzle, board->cell_of[square], direction);
            board->next[square][direction] = cell < 0 ? 0 : square_of[cell];
        }
        if (flags & FH_PUZZLE_BLOCK)
            board->blocks[board->block_count++] = (FhSquare)square;
        if (flags & FH_PUZZLE_GOAL)
            board->goals[board->goal_count++] = (FhSquare)square;
        board->has_no_body_squares |= (flags & FH_PUZZLE_NO_BODY) != 0;
    }
    return board->block_count <= MOST_BLOCKS ? g_steal_pointer(&board) : NULL;
}

void fh_board_free(FhBoard *board)
{
    g_free(board->next);
    g_free(board->flags);
    g_free(board->cell_of);
    g_free(board->blocks);
    g_free(board->goals);
    g_free(board);
}

guint16 *fh_board_distances(const FhBoard *board, const FhSquare *ends, int count, gboolean outward)
{
    guint16 *distances = g_new(guint16, board->square_count);
    g_autofree FhSquare *queue = g_new(FhSquare, board->square_count);
    memset(distances, 0xff, (gsize)board->square_count * sizeof *distances);
    for (int i = 0; i < count; i++)
        distances[queue[i] = ends[i]] = 0;

    for (int head = 0; head < count; head++) {
        FhSquare square = queue[head];
        for (int direction = 0; direction < 4; direction++) {
            FhSquare other = board->next[square][direction];
            FhSquare pusher = outward ? board->next[square][fh_reverse(direction)]
                                      : board->next[other][direction];
            /* The body ends a push where the block was. */
            if (other && distances[other] == FH_UNREACHABLE && fh_board_bears_body(board, pusher) &&
                fh_board_bears_body(board, outward ? square : other)) {
                distances[other] = distances[square] + 1;
                queue[count++] = other;
            }
        }
    }
    return distances;
}

GArray *fh_puzzle_dead_cells(const FhPuzzle *puzzle)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(FhBoard) board = fh_board_new(puzzle);
    if (!board)
        return cells;
    g_autofree guint16 *to_goal = fh_board_distances(board, board->goals, board->goal_count, FALSE);
    for (int square = 1; square < board->square_count; square++) {
        if (to_goal[square] == FH_UNREACHABLE)
            g_array_append_val(cells, board->cell_of[square]);
    }
    return cells;
}

guint8 *fh_board_barred(const FhBoard *board)
{
    guint8 *barred = g_new(guint8, board->square_count);
    for (int square = 0; square < board->square_count; square++)
        barred[square] = fh_board_bears_body(board, (FhSquare)square) ? 0 : FH_BARRED_FOR_GOOD;
    return barred;
}

void fh_area_init(FhArea *area, const FhBoard *board)
{
    *area =
        (FhArea){g_new0(guint32, board->square_count), 1, g_new(FhSquare, board->square_count), 0};
}

void fh_area_clear(FhArea *area)
{
    g_free(area->marks);
    g_free(area->squares);
}

void fh_area_restart(FhArea *area, const FhBoard *board)
{
    area->size = 0;
    if (++area->mark == 0) {
        memset(area->marks, 0, (gsize)board->square_count * sizeof *area->marks);
        area->mark = 1;
    }
}

FhSquare fh_area_flood(FhArea *area, const FhBoard *board, const guint8 *barred, FhSquare start)
{
    FhSquare lowest = start;
    FhArea grown = *area;
    fh_area_add(&grown, start);
    for (int head = grown.size - 1; head < grown.size; head++) {
        const FhSquare *next = board->next[grown.squares[head]];
        for (int direction = 0; direction < 4; direction++) {
            FhSquare square = next[direction];
            if (!barred[square] && !fh_area_has(&grown, square)) {
                fh_area_add(&grown, square);
                lowest = MIN(lowest, square);
            }
        }
    }
    *area = grown;
    return lowest;
}
