/* Running out of memory. GLib ends the program when an allocation fails, and Linux may end it
 * sooner, so readers ask first, and give up on their file while the program can still go on. */
#pragma once

#include "fh-error.h"

/* Generous, for an element or an object with its attributes. */
enum {
    FH_NODE_COST = 512
};

/* Call it before taking about `size` more bytes. FALSE if they would leave too little for other
 * work. Small sizes are added up, and the system is asked only now and then. */
gboolean fh_memory_has_room(gsize size);

/* Sets FH_ERROR_TOO_LARGE, as fh_fail() does, and returns FALSE. */
gboolean fh_memory_fail(GError **error, const char *path, guint line);

/* For other libraries' allocations: returns `allocated`, but ends as g_malloc() does on NULL. */
gpointer fh_memory_require(gpointer allocated);

/* Under a cap on addresses, keeps each new thread from setting 64 MiB of them aside. */
void fh_memory_spare_addresses(void);

/* Keeps a few frames' worth of freed memory, which the system would take back and clear again. */
void fh_memory_keep_for_frames(void);

/* After much has been freed. */
void fh_memory_give_back(void);

/* From now on, a failed allocation prints a plain message and exits with `status`. */
void fh_memory_exit_when_out(const char *program, int status);
