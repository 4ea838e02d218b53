/* Containers for millions of small things. Unlike GLib's, they count their memory, and grow a
 * part at a time, so that a search can be cancelled quickly. */
#pragma once

#include <glib.h>

#define FH_NONE G_MAXUINT32

/* Folds `value` into a hash. Keys are such hashes, and equal hashes are taken as equal keys. */
static inline guint64 fh_mix(guint64 hash, guint64 value)
{
    hash = (hash ^ value) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) + 1;
    hash = (hash ^ hash >> 32) * G_GUINT64_CONSTANT(0xD6E8FEB86659FD93);
    return hash ^ hash >> 29;
}

static inline guint64 fh_mix_pair(guint64 hash, gint32 a, gint32 b)
{
    return fh_mix(hash, (guint64)(guint32)a << 32 | (guint32)b);
}

/* Keys of one neighbourhood are stored together, so that a search of a long level, which works on
 * one part at a time, finds them in the processor's cache. */
static inline guint64 fh_key_near(guint64 key, guint64 neighbour)
{
    const guint64 neighbourhood = ~G_GUINT64_CONSTANT(0) << 58;
    return (key & ~neighbourhood) | (neighbour & neighbourhood);
}

/* `cell` is a cell of the level, or a place in units of about that size. */
static inline guint64 fh_key_at(guint64 key, gint32 cell_x, gint32 cell_y)
{
    return fh_key_near(key, (guint64)(guint32)((cell_x >> 5) + 9 * (cell_y >> 5)) << 58);
}

static inline guint64 fh_cell_key(guint64 seed, gint32 x, gint32 y)
{
    return fh_key_at(fh_mix_pair(seed, x, y), x, y);
}

/* From hashes to numbers. Each container adds what it holds to `*tally`, until it is freed. */
typedef struct FhTable FhTable;

FhTable *fh_table_new(gsize *tally);
void fh_table_free(FhTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhTable, fh_table_free)

/* FH_NONE if it is not there. */
guint32 fh_table_get(const FhTable *table, guint64 key);

/* Adds the key, with FH_NONE, if it is not there. The pointer lasts until the next is added. */
guint32 *fh_table_slot(FhTable *table, guint64 key);

/* For a table that is a set. FALSE if it was there already. */
gboolean fh_table_add(FhTable *table, guint64 key);

enum {
    FH_POOL_SHIFT = 9,
};

/* An array whose items never move. */
typedef struct {
    GPtrArray *blocks;
    gsize item_size;
    guint32 count;
    gsize *tally;
} FhPool;

FhPool fh_pool_new(gsize item_size, gsize *tally);
void fh_pool_clear(FhPool *pool);

/* The new item, which is number `count - 1`, is not initialised. */
gpointer fh_pool_add(FhPool *pool);

static inline gpointer fh_pool_at(const FhPool *pool, guint32 index)
{
    return (char *)pool->blocks->pdata[index >> FH_POOL_SHIFT] +
           (index & ((1U << FH_POOL_SHIFT) - 1)) * pool->item_size;
}
