/* A puzzle's floor as a graph, and one position on it. */
#pragma once

#include "fh-puzzle.h"

/* Squares are numbered from 1. Square 0 stands for every wall, and is its own neighbour. */
typedef guint16 FhSquare;

enum {
    FH_UNREACHABLE = G_MAXUINT16
};

typedef struct {
    int square_count; /* with square 0 */
    FhSquare (*next)[4];
    guint8 *flags;
    int *cell_of;
    int block_count, goal_count;
    FhSquare *blocks, *goals; /* in rising order */
    FhSquare body;
    gboolean has_no_body_squares;
    gboolean has_goal_out_of_reach;
} FhBoard;

/* NULL if it is too large. */
FhBoard *fh_board_new(const FhPuzzle *puzzle);
void fh_board_free(FhBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhBoard, fh_board_free)

static inline int fh_reverse(int direction)
{
    return direction ^ 2;
}

static inline gboolean fh_board_bears_body(const FhBoard *board, FhSquare square)
{
    return !(board->flags[square] & (FH_PUZZLE_WALL | FH_PUZZLE_NO_BODY));
}

/* For each square, the fewest pushes that take a lone block from it to the nearest of `ends`; or,
 * with `outward`, from there to it. */
guint16 *fh_board_distances(const FhBoard *board, const FhSquare *ends, int count,
                            gboolean outward);

/* Marks squares without clearing them each time: a square is in the area if it has its mark. */
typedef struct {
    guint32 *marks;
    guint32 mark;
    FhSquare *squares; /* those of the last flood */
    int size;
} FhArea;

void fh_area_init(FhArea *area, const FhBoard *board);
void fh_area_clear(FhArea *area);
void fh_area_restart(FhArea *area, const FhBoard *board);

static inline gboolean fh_area_has(const FhArea *area, FhSquare square)
{
    return area->marks[square] == area->mark;
}

static inline void fh_area_add(FhArea *area, FhSquare square)
{
    area->marks[square] = area->mark;
    area->squares[area->size++] = square;
}

/* Adds all that the body can walk to from `start`, in order of distance, and returns the lowest of
 * those squares. `barred` is non-zero where it cannot stand. */
FhSquare fh_area_flood(FhArea *area, const FhBoard *board, const guint8 *barred, FhSquare start);

/* The bits of `barred`. */
enum {
    FH_BARRED_FOR_GOOD = 1,
    FH_BARRED_BY_BLOCK = 2
};

/* For the board with no blocks on it. */
guint8 *fh_board_barred(const FhBoard *board);
