/* Makes one of the library's writes, flushes, links or renames go wrong. */
#pragma once

#include <glib.h>

typedef enum {
    FAULT_FULL_DISK, /* the call fails */
    FAULT_KILL,      /* the process dies just before it */
    FAULT_SHORT,     /* a write takes only half of its bytes */
    FAULT_STOP,      /* the process stops just before it, until it is continued */
} Fault;

/* Counts calls from 1. */
void fault_arm(Fault fault, int call);

/* The name of the call that went wrong, or NULL if there were too few. */
const char *fault_disarm(void);
