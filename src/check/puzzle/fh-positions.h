/* The positions that a search on a grid has seen, and the order in which it takes them up. */
#pragma once

#include <glib.h>

enum {
    FH_NO_POSITION = 0
};

typedef struct {
    guint32 parent;
    guint16 move;    /* between it and its parent: a block's square, or a number of ticks */
    guint8 way;      /* of that move: a direction, or the keys held */
    guint8 backward; /* found from the goals, so the move leads to the parent */
    guint16 key[];   /* aligned for 32 bits */
} FhPosition;

typedef struct FhPositions FhPositions;

FhPositions *fh_positions_new(gsize key_size);
void fh_positions_free(FhPositions *positions);
gsize fh_positions_bytes(const FhPositions *positions);

/* Positions are numbered from 1, and stay where they are in memory. */
FhPosition *fh_positions_at(const FhPositions *positions, guint32 number);

/* The number of the position with this key, which is added, zeroed, if it is new. */
guint32 fh_positions_intern(FhPositions *positions, const void *key, gboolean *is_new);

/* Positions that wait, in groups. The groups take turns, each giving its position of least cost,
 * so a kind of position that only looks promising cannot starve the others. */
typedef struct FhAgenda FhAgenda;

FhAgenda *fh_agenda_new(int group_count);
void fh_agenda_free(FhAgenda *agenda);
void fh_agenda_add(FhAgenda *agenda, int group, int cost, guint32 number);
guint32 fh_agenda_take(FhAgenda *agenda);
