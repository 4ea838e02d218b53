/* How long a search may run, and how much it may hold. */
#pragma once

#include <glib.h>

typedef struct {
    gint64 deadline; /* as g_get_monotonic_time() counts */
    gsize bytes;
    const gint *cancelled; /* NULL, or a flag that another thread sets atomically */
} FhBudget;

static inline gboolean fh_budget_is_spent(const FhBudget *budget, gsize bytes_held)
{
    return bytes_held > budget->bytes ||
           (budget->cancelled && g_atomic_int_get(budget->cancelled)) ||
           g_get_monotonic_time() >= budget->deadline;
}
