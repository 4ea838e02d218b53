#include "fh-matching.h"

#include <string.h>

enum {
    FORBIDDEN = 1 << 28
};

/* Blocks and targets count from 1; target 0 holds the block that is being placed. */
typedef struct {
    int block_price, target_price, block_of_target;
    const guint16 *costs; /* of this block, for each target */
} Entry;

struct FhMatching {
    int count;
    guint16 *costs; /* for each square, a row with one for each target */
    Entry *solved, *trial;
    int *slack, *came_from;
    gboolean *visited;
};

FhMatching *fh_matching_new(const FhBoard *board, gboolean to_start)
{
    FhMatching *matching = g_new(FhMatching, 1);
    gsize row = (gsize)board->block_count + 1;
    *matching = (FhMatching){board->block_count,  g_new0(guint16, row * (gsize)board->square_count),
                             g_new(Entry, row),   g_new(Entry, row),
                             g_new(int, row),     g_new(int, row),
                             g_new(gboolean, row)};

    /* Blocks to spare get targets that cost nothing. */
    const FhSquare *targets = to_start ? board->blocks : board->goals;
    for (int i = 0; i < (to_start ? board->block_count : board->goal_count); i++) {
        g_autofree guint16 *distances = fh_board_distances(board, &targets[i], 1, to_start);
        for (int square = 0; square < board->square_count; square++)
            matching->costs[(gsize)square * row + (gsize)i + 1] = distances[square];
    }
    return matching;
}

void fh_matching_free(FhMatching *matching)
{
    if (!matching)
        return;
    g_free(matching->costs);
    g_free(matching->solved);
    g_free(matching->trial);
    g_free(matching->slack);
    g_free(matching->came_from);
    g_free(matching->visited);
    g_free(matching);
}

/* Returns the unvisited target with the least slack, or 0 if all are forbidden. */
static int relax(FhMatching *matching, const Entry *entries, int from)
{
    const Entry *block = &entries[entries[from].block_of_target];
    int nearest = 0, least = FORBIDDEN / 2;
    for (int target = 1; target <= matching->count; target++) {
        if (matching->visited[target])
            continue;
        int slack = block->costs[target] - block->block_price - entries[target].target_price;
        if (block->costs[target] != FH_UNREACHABLE && slack < matching->slack[target]) {
            matching->slack[target] = slack;
            matching->came_from[target] = from;
        }
        if (matching->slack[target] < least)
            least = matching->slack[nearest = target];
    }
    return nearest;
}

static gboolean place(FhMatching *matching, Entry *entries, int block, FhSquare square)
{
    int count = matching->count, target = 0;
    entries[block].costs = matching->costs + (gsize)square * ((gsize)count + 1);
    entries[block].block_price = entries[0].target_price = 0;
    entries[0].block_of_target = block;
    for (int i = 0; i <= count; i++) {
        matching->slack[i] = FORBIDDEN;
        matching->visited[i] = FALSE;
    }

    while (entries[target].block_of_target) {
        matching->visited[target] = TRUE;
        target = relax(matching, entries, target);
        if (!target)
            return FALSE;
        int change = matching->slack[target];
        for (int i = 0; change && i <= count; i++) {
            if (matching->visited[i]) {
                entries[entries[i].block_of_target].block_price += change;
                entries[i].target_price -= change;
            } else {
                matching->slack[i] -= change;
            }
        }
    }
    for (; target; target = matching->came_from[target])
        entries[target].block_of_target = entries[matching->came_from[target]].block_of_target;
    return TRUE;
}

static int total_cost(const FhMatching *matching, const Entry *entries)
{
    int cost = 0;
    for (int target = 1; target <= matching->count; target++)
        cost += entries[entries[target].block_of_target].costs[target];
    return cost;
}

int fh_matching_solve(FhMatching *matching, const FhSquare *blocks)
{
    memset(matching->solved, 0, ((gsize)matching->count + 1) * sizeof(Entry));
    for (int i = 0; i < matching->count; i++) {
        if (!place(matching, matching->solved, i + 1, blocks[i]))
            return FH_NO_MATCHING;
    }
    return total_cost(matching, matching->solved);
}

int fh_matching_with_move(FhMatching *matching, int block, FhSquare square)
{
    Entry *entries = matching->trial;
    memcpy(entries, matching->solved, ((gsize)matching->count + 1) * sizeof(Entry));
    for (int target = 1; target <= matching->count; target++) {
        if (entries[target].block_of_target == block + 1)
            entries[target].block_of_target = 0;
    }
    return place(matching, entries, block + 1, square) ? total_cost(matching, entries)
                                                       : FH_NO_MATCHING;
}
