#include "fh-store.h"

enum {
    SHARD_BITS = 8,
    FIRST_CAPACITY = 8,
};

/* An odd `check` marks it as used. */
typedef struct {
    guint32 place, check, value;
} Entry;

typedef struct {
    Entry *entries;
    guint32 capacity, count;
} Shard;

struct FhTable {
    Shard shards[1 << SHARD_BITS];
    gsize *tally;
};

FhTable *fh_table_new(gsize *tally)
{
    FhTable *table = g_new0(FhTable, 1);
    table->tally = tally;
    return table;
}

void fh_table_free(FhTable *table)
{
    if (!table)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(table->shards); i++) {
        *table->tally -= table->shards[i].capacity * sizeof(Entry);
        g_free(table->shards[i].entries);
    }
    g_free(table);
}

static Entry entry_for(guint64 key)
{
    return (Entry){(guint32)key, (guint32)(key >> 32) | 1, FH_NONE};
}

/* Where it is, or where it would go. */
static Entry *locate(const Shard *shard, Entry wanted)
{
    for (guint32 at = wanted.place;; at++) {
        Entry *entry = &shard->entries[at & (shard->capacity - 1)];
        if (!entry->check || (entry->check == wanted.check && entry->place == wanted.place))
            return entry;
    }
}

static void grow(Shard *shard, gsize *tally)
{
    Shard old = *shard;
    shard->capacity = MAX(FIRST_CAPACITY, 2 * old.capacity);
    shard->entries = g_new0(Entry, shard->capacity);
    *tally += (shard->capacity - old.capacity) * sizeof(Entry);
    for (guint32 i = 0; i < old.capacity; i++) {
        if (old.entries[i].check)
            *locate(shard, old.entries[i]) = old.entries[i];
    }
    g_free(old.entries);
}

guint32 fh_table_get(const FhTable *table, guint64 key)
{
    const Shard *shard = &table->shards[key >> (64 - SHARD_BITS)];
    const Entry *entry = shard->count ? locate(shard, entry_for(key)) : NULL;
    return entry && entry->check ? entry->value : FH_NONE;
}

guint32 *fh_table_slot(FhTable *table, guint64 key)
{
    Shard *shard = &table->shards[key >> (64 - SHARD_BITS)];
    if (3 * shard->count >= 2 * shard->capacity)
        grow(shard, table->tally);
    Entry *entry = locate(shard, entry_for(key));
    if (!entry->check) {
        *entry = entry_for(key);
        shard->count++;
    }
    return &entry->value;
}

gboolean fh_table_add(FhTable *table, guint64 key)
{
    guint32 *slot = fh_table_slot(table, key);
    gboolean added = *slot == FH_NONE;
    *slot = 0;
    return added;
}

FhPool fh_pool_new(gsize item_size, gsize *tally)
{
    return (FhPool){g_ptr_array_new_with_free_func(g_free), (item_size + 7) / 8 * 8, 0, tally};
}

void fh_pool_clear(FhPool *pool)
{
    *pool->tally -= pool->blocks->len * (pool->item_size << FH_POOL_SHIFT);
    g_ptr_array_unref(pool->blocks);
}

gpointer fh_pool_add(FhPool *pool)
{
    if (pool->count >> FH_POOL_SHIFT == pool->blocks->len) {
        g_ptr_array_add(pool->blocks, g_malloc(pool->item_size << FH_POOL_SHIFT));
        *pool->tally += pool->item_size << FH_POOL_SHIFT;
    }
    return fh_pool_at(pool, pool->count++);
}
