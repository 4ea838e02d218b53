/* Grids of ever larger squares. An object is in one square: the one that holds its top left, in
 * the finest grid whose squares are as large as it is. */
#include "fh-object-index.h"

enum {
    FINEST_SIDE = 128,
    GRIDS = 12, /* each four times as coarse; the last takes all that are left */
};

typedef struct {
    const FhObject *object;
    FhBounds reach;
    double y;
    guint order; /* rises in file order */
    gboolean is_tile;
} Entry;

typedef struct {
    int x, y;
    GArray *entries;
} Square;

struct FhObjectIndex {
    const FhMap *map;
    const FhLayer *layer;
    GHashTable *grids[GRIDS]; /* sets of Square */
    guint next_order;
    Entry lifted;
    const FhNode *lifted_next;
};

static guint hash_square(gconstpointer key)
{
    const Square *square = key;
    return (guint)square->x * 73856093U ^ (guint)square->y * 19349663U;
}

static gboolean equal_squares(gconstpointer a, gconstpointer b)
{
    const Square *first = a;
    const Square *second = b;
    return first->x == second->x && first->y == second->y;
}

static void free_square(gpointer data)
{
    Square *square = data;
    g_array_unref(square->entries);
    g_free(square);
}

static double side_of(int grid)
{
    return (double)FINEST_SIDE * (1 << 2 * grid);
}

static Square square_at(int grid, double x, double y)
{
    if (grid == GRIDS - 1)
        return (Square){0};
    return (Square){fh_floor_to_int(x / side_of(grid)), fh_floor_to_int(y / side_of(grid)), NULL};
}

static GArray *entries_for(FhObjectIndex *index, FhBounds reach)
{
    int grid = 0;
    while (grid < GRIDS - 1 &&
           MAX(reach.right - reach.left, reach.bottom - reach.top) > side_of(grid))
        grid++;
    if (!index->grids[grid])
        index->grids[grid] = g_hash_table_new_full(hash_square, equal_squares, free_square, NULL);
    Square key = square_at(grid, reach.left, reach.top);
    Square *square = g_hash_table_lookup(index->grids[grid], &key);
    if (!square) {
        square = g_memdup2(&key, sizeof key);
        square->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
        g_hash_table_add(index->grids[grid], square);
    }
    return square->entries;
}

static void add(FhObjectIndex *index, const FhObject *object, guint order)
{
    Entry entry = {object, fh_render_object_reach(index->map, object), object->y, order,
                   object->gid != 0};
    g_array_append_val(entries_for(index, entry.reach), entry);
}

FhObjectIndex *fh_object_index_new(const FhMap *map, const FhLayer *layer)
{
    FhObjectIndex *index = g_new0(FhObjectIndex, 1);
    index->map = map;
    index->layer = layer;
    FH_FOR_OBJECTS (object, &layer->node)
        add(index, object, index->next_order++);
    return index;
}

void fh_object_index_free(FhObjectIndex *index)
{
    for (int grid = 0; grid < GRIDS; grid++)
        g_clear_pointer(&index->grids[grid], g_hash_table_unref);
    g_free(index);
}

gboolean fh_object_index_lift(FhObjectIndex *index, const FhObject *object)
{
    GArray *entries = entries_for(index, fh_render_object_reach(index->map, object));
    for (guint i = entries->len; i-- > 0;) {
        if (g_array_index(entries, Entry, i).object == object) {
            index->lifted = g_array_index(entries, Entry, i);
            index->lifted_next = object->node.next;
            g_array_remove_index_fast(entries, i);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean fh_object_index_drop(FhObjectIndex *index, const FhObject *object)
{
    gboolean stayed = index->lifted.object == object && index->lifted_next == object->node.next;
    index->lifted.object = NULL;
    if (!object->node.next)
        add(index, object, index->next_order++);
    else if (stayed)
        add(index, object, index->lifted.order);
    return stayed || !object->node.next;
}

typedef struct {
    const FhObject *object;
    double y;
    guint order;
} Found;

static gboolean matches(const Entry *entry, const FhObjectQuery *query)
{
    FhBounds reach = entry->reach;
    return fh_bounds_meet(reach, query->pixels) && !(query->without_tiles && entry->is_tile) &&
           MIN(reach.right - reach.left, reach.bottom - reach.top) >= query->least_side;
}

static void search(const FhObjectIndex *index, const Square *square, const FhObjectQuery *query,
                   GArray *found)
{
    for (guint i = 0; square && i < square->entries->len; i++) {
        const Entry *entry = &g_array_index(square->entries, Entry, i);
        if (matches(entry, query)) {
            Found one = {entry->object, index->layer->in_index_order ? 0 : entry->y, entry->order};
            g_array_append_val(found, one);
        }
    }
}

static void search_grid(const FhObjectIndex *index, int grid, const FhObjectQuery *query,
                        GArray *found)
{
    FhBounds pixels = query->pixels;
    GHashTable *squares = index->grids[grid];
    Square first = square_at(grid, pixels.left - side_of(grid), pixels.top - side_of(grid));
    Square last = square_at(grid, pixels.right, pixels.bottom);
    if ((last.x - first.x + 1.0) * (last.y - first.y + 1.0) > g_hash_table_size(squares)) {
        GHashTableIter iter;
        gpointer square;
        g_hash_table_iter_init(&iter, squares);
        while (g_hash_table_iter_next(&iter, &square, NULL))
            search(index, square, query, found);
        return;
    }
    for (Square key = first; key.y <= last.y; key.y++)
        for (key.x = first.x; key.x <= last.x; key.x++)
            search(index, g_hash_table_lookup(squares, &key), query, found);
}

static int compare_found(gconstpointer a, gconstpointer b)
{
    const Found *first = a;
    const Found *second = b;
    if (first->y != second->y)
        return first->y < second->y ? -1 : 1;
    return (first->order > second->order) - (first->order < second->order);
}

GPtrArray *fh_object_index_find(const FhObjectIndex *index, const FhObjectQuery *query)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Found));
    for (int grid = 0; grid < GRIDS; grid++)
        if (index->grids[grid] && (side_of(grid) >= query->least_side || grid == GRIDS - 1))
            search_grid(index, grid, query, found);
    g_array_sort(found, compare_found);
    GPtrArray *objects = g_ptr_array_sized_new(found->len);
    for (guint i = 0; i < found->len; i++)
        g_ptr_array_add(objects, (gpointer)g_array_index(found, Found, i).object);
    return objects;
}
