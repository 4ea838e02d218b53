/* The inside of a history. fh-history.c keeps its steps, and fh-history-edits.c makes the edits. */
#pragma once

#include "fh-history.h"

typedef enum {
    FH_EDIT_ATTRS,
    FH_EDIT_PLACE,
    FH_EDIT_CELLS,
    FH_EDIT_CHUNKS
} FhEditKind;

/* Holds the state that the map does not have at the moment. */
typedef struct {
    FhEditKind kind;
    gboolean brought_node; /* the node was new, so it goes when this edit is undone and dropped */
    FhNode *node;
    FhDocument *document;
    guint64 stamp;
    union {
        char *attrs;
        struct {
            FhNode *parent, *sibling;
        } place;
        struct {
            GArray *runs, *gids;
        } cells;
        struct {
            GArray *areas; /* FhRects of whole chunks */
            FhCells *cells;
        } chunks;
    };
} FhEdit;

typedef struct {
    char *label;
    GArray *edits;
} FhUndoStep;

struct FhHistory {
    FhMap *map;
    GArray *steps;
    guint done_count;
    FhUndoStep open;
    GArray *marks;       /* for each open transaction, how many edits came before it */
    guint merge_key;     /* of the last step, while the next may join it */
    GHashTable *removed; /* the nodes that are out of the map, and so are ours */
    void (*listener)(gpointer data);
    gpointer listener_data;
};

/* How many edits came before the innermost open transaction. */
static inline guint fh_history_mark(const FhHistory *history)
{
    return g_array_index(history->marks, guint, history->marks->len - 1);
}

/* Exchanges the edit's state with the map's, which does it or undoes it. */
void fh_history_swap(FhHistory *history, FhEdit *edit, gboolean backward);
