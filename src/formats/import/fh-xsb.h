/* The text of a Sokoban collection: where its levels are, what they are called, and their squares.
 */
#pragma once

#include "fh-error.h"

enum {
    FH_XSB_MAX_SIDE = 1024
};

typedef enum {
    FH_XSB_WALL = 1 << 0,
    FH_XSB_GOAL = 1 << 1,
    FH_XSB_BOX = 1 << 2,
    FH_XSB_PLAYER = 1 << 3,
    FH_XSB_INSIDE = 1 << 4, /* joined to the player's square */
} FhXsbSquare;

typedef struct {
    guint first, end;     /* its rows among the lines */
    char *title, *author; /* the author may be NULL */
} FhXsbLevel;

typedef struct {
    char *path;
    GStrv lines;
    GArray *levels; /* of FhXsbLevel; never empty */
} FhXsb;

typedef struct {
    int width, height;
    guint8 *squares; /* row by row */
} FhXsbBoard;

FhXsb *fh_xsb_new(const char *path, GBytes *bytes, GError **error);
void fh_xsb_free(FhXsb *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhXsb, fh_xsb_free)

/* Refuses a level that cannot be played. */
FhXsbBoard *fh_xsb_board_new(const FhXsb *collection, const FhXsbLevel *level, GError **error);
void fh_xsb_board_free(FhXsbBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhXsbBoard, fh_xsb_board_free)

/* 0 outside the board. */
guint fh_xsb_square(const FhXsbBoard *board, int x, int y);

/* What a character stands for, or -1 if it is no square. */
int fh_xsb_symbol(char symbol);
