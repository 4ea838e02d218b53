#include "fh-shape-table.h"

#include <string.h>

struct FhShapeTable {
    FhMask scratch;
    gsize mask_size;
    GArray *shapes;
    GHashTable *masks;  /* a set of GBytes */
    GHashTable *ids;    /* a Key to its id */
    GHashTable *merges; /* a pair of ids to the id of both */
    guint32 full_ids[FH_ROLE_COUNT];
};

/* A shape without padding. Equal masks are one pointer. */
typedef struct {
    gsize full;
    const uint32_t *masks[FH_ROLE_COUNT];
} Key;

static GHashTable *bytes_table_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

static guint32 intern(FhShapeTable *table, FhCellShape shape)
{
    Key key = {shape.full, {0}};
    for (int role = 0; role < FH_ROLE_COUNT; role++)
        key.masks[role] = shape.masks[role] =
            shape.partial & FH_ROLE_BIT(role) ? shape.masks[role] : NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(&key, sizeof key);
    gpointer id;
    if (g_hash_table_lookup_extended(table->ids, bytes, NULL, &id))
        return GPOINTER_TO_UINT(id);
    g_hash_table_insert(table->ids, g_steal_pointer(&bytes), GUINT_TO_POINTER(table->shapes->len));
    g_array_append_val(table->shapes, shape);
    return table->shapes->len - 1;
}

static guint hash_pair(gconstpointer pair)
{
    return (guint)((*(const guint64 *)pair * 0x9e3779b97f4a7c15U) >> 32);
}

FhShapeTable *fh_shape_table_new(int cell_width, int cell_height)
{
    FhShapeTable *table = g_atomic_rc_box_new0(FhShapeTable);
    table->mask_size = FH_MASK_WORDS(cell_width, cell_height) * sizeof(uint32_t);
    table->scratch = (FhMask){g_malloc(table->mask_size), cell_width, cell_height};
    table->shapes = g_array_new(FALSE, FALSE, sizeof(FhCellShape));
    table->masks = bytes_table_new();
    table->ids = bytes_table_new();
    table->merges = g_hash_table_new_full(hash_pair, g_int64_equal, g_free, NULL);
    intern(table, (FhCellShape){0});
    return table;
}

FhShapeTable *fh_shape_table_ref(FhShapeTable *table)
{
    return g_atomic_rc_box_acquire(table);
}

static void clear_table(gpointer data)
{
    FhShapeTable *table = data;
    g_free(table->scratch.bits);
    g_array_unref(table->shapes);
    g_hash_table_unref(table->masks);
    g_hash_table_unref(table->ids);
    g_hash_table_unref(table->merges);
}

void fh_shape_table_unref(FhShapeTable *table)
{
    g_atomic_rc_box_release_full(table, clear_table);
}

const GArray *fh_shape_table_shapes(const FhShapeTable *table)
{
    return table->shapes;
}

guint32 fh_shape_table_full(FhShapeTable *table, FhRole role)
{
    /* Only on demand, so that the checker can tell from the shapes which roles no cell has. */
    if (role >= FH_ROLE_SOLID && !table->full_ids[role])
        table->full_ids[role] = intern(table, (FhCellShape){.full = FH_ROLE_BIT(role)});
    return table->full_ids[role];
}

FhMask fh_shape_table_begin(FhShapeTable *table)
{
    memset(table->scratch.bits, 0, table->mask_size);
    return table->scratch;
}

static void take_scratch(FhShapeTable *table, FhCellShape *shape, FhRole role)
{
    fh_cell_shape_set(shape, role, table->scratch);
    if (role == FH_ROLE_ONE_WAY && (shape->full & FH_ROLE_BIT(role))) {
        shape->full &= ~FH_ROLE_BIT(role);
        shape->partial |= FH_ROLE_BIT(role);
    }
    if (!(shape->partial & FH_ROLE_BIT(role)))
        return;
    g_autoptr(GBytes) probe = g_bytes_new_static(table->scratch.bits, table->mask_size);
    GBytes *kept = g_hash_table_lookup(table->masks, probe);
    if (!kept) {
        kept = g_bytes_new(table->scratch.bits, table->mask_size);
        g_hash_table_add(table->masks, kept);
    }
    shape->masks[role] = g_bytes_get_data(kept, NULL);
}

guint32 fh_shape_table_end(FhShapeTable *table, FhRole role)
{
    FhCellShape shape = {0};
    take_scratch(table, &shape, role);
    return intern(table, shape);
}

guint32 fh_shape_table_merge(FhShapeTable *table, guint32 a, guint32 b)
{
    if (!a || !b || a == b)
        return MAX(a, b);
    guint64 pair = (guint64)MIN(a, b) << 32 | MAX(a, b);
    guint32 id = GPOINTER_TO_UINT(g_hash_table_lookup(table->merges, &pair));
    if (id)
        return id;
    const FhCellShape *parts[] = {&g_array_index(table->shapes, FhCellShape, a),
                                  &g_array_index(table->shapes, FhCellShape, b)};
    FhCellShape both = {.full = parts[0]->full | parts[1]->full};
    for (int role = 0; role < FH_ROLE_COUNT; role++) {
        if (!((parts[0]->partial | parts[1]->partial) & ~both.full & FH_ROLE_BIT(role)))
            continue;
        FhMask mask = fh_shape_table_begin(table);
        for (int i = 0; i < 2; i++)
            for (gsize w = 0; parts[i]->masks[role] && w < table->mask_size / 4; w++)
                mask.bits[w] |= parts[i]->masks[role][w];
        take_scratch(table, &both, role);
    }
    id = intern(table, both);
    g_hash_table_insert(table->merges, g_memdup2(&pair, sizeof pair), GUINT_TO_POINTER(id));
    return id;
}
