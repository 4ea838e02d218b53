/* Inputs files, which hold the keys for each stretch of ticks, and the rows of a trace. */
#pragma once

#include "fh-error.h"
#include "foothold-core.h"

#define FH_MAX_INPUT_TICKS 1000000000U

typedef struct {
    guint32 ticks;
    FhInput keys;
} FhStretch;

typedef struct {
    gboolean has_start;
    FhVec start;       /* the body's top left */
    GArray *stretches; /* FhStretch */
    guint32 ticks;     /* in all */
} FhInputs;

FhInputs *fh_inputs_new(void);
void fh_inputs_free(FhInputs *inputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhInputs, fh_inputs_free)

/* Lengthens the last stretch if it has the same keys. */
void fh_inputs_add(FhInputs *inputs, FhInput keys, guint32 ticks);

/* `path` is for messages, and may be NULL. */
FhInputs *fh_inputs_parse(GBytes *text, const char *path, GError **error);
char *fh_inputs_text(const FhInputs *inputs);

#define FH_TRACE_HEADER "tick,x,y,event\n"

void fh_trace_append_row(GString *trace, guint32 tick, FhVec place, FhEvents events);
