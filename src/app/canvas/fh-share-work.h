/* Spreads one frame's painting over the processors, while the main thread works too. */
#pragma once

#include <glib.h>

/* Calls `job` for each number below `count`, starting them in order, and returns when all are
 * done. Work that is `expected` to take few microseconds stays on the calling thread. */
void fh_share_work(guint count, gint64 expected, void (*job)(guint number, gpointer data),
                   gpointer data);
