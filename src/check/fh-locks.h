/* Which doors of a world can ever open. */
#pragma once

#include "foothold-core.h"

#include <glib.h>

/* The set of the locks that have a key or a plate, each as GUINT_TO_POINTER(). */
static inline GHashTable *fh_openable_locks(const FhWorld *world)
{
    GHashTable *locks = g_hash_table_new(NULL, NULL);
    for (guint32 i = 0; i < world->entity_count; i++) {
        if (world->entities[i].kind == FH_CLASS_KEY || world->entities[i].kind == FH_CLASS_PLATE)
            g_hash_table_add(locks, GUINT_TO_POINTER(world->entities[i].lock));
    }
    return locks;
}
