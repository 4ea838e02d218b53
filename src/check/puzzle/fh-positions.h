/* The positions that a puzzle search has seen, and the order in which it takes them up. */
#pragma once

#include "fh-board.h"

enum {
    FH_NO_POSITION = 0
};

typedef struct {
    guint32 parent;
    FhSquare moved;   /* where the block stood before the push between this and its parent */
    guint8 direction; /* of that push */
    guint8 backward;  /* found by pulling from the goals, so the push leads to the parent */
    FhSquare key[];   /* the lowest square that the body can walk to, then the sorted blocks */
} FhPosition;

typedef struct FhPositions FhPositions;

FhPositions *fh_positions_new(int block_count);
void fh_positions_free(FhPositions *positions);
gsize fh_positions_bytes(const FhPositions *positions);

/* Positions are numbered from 1, and stay where they are in memory. */
FhPosition *fh_positions_at(const FhPositions *positions, guint32 number);

/* The number of the position with this key, which is added, zeroed, if it is new. */
guint32 fh_positions_intern(FhPositions *positions, const FhSquare *key, gboolean *is_new);

/* Positions that wait, in groups. The groups take turns, each giving its position of least cost,
 * so a kind of position that only looks promising cannot starve the others. */
typedef struct FhAgenda FhAgenda;

FhAgenda *fh_agenda_new(int group_count);
void fh_agenda_free(FhAgenda *agenda);
void fh_agenda_add(FhAgenda *agenda, int group, int cost, guint32 number);
guint32 fh_agenda_take(FhAgenda *agenda);
