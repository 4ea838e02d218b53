/* Packing takes most of a save, so while one large layer is packed, a thread packs the next. */
#pragma once

#include "fh-data-writer.h"

/* It starts as zeros, and its fields are its own. */
typedef struct {
    FhDataPlan plan;
    FhXmlWriter writer; /* into memory */
    char *indent;
    GThread *thread;
} FhPackAhead;

/* fh_data_write(), for each layer in turn. */
void fh_pack_ahead_write(FhPackAhead *ahead, const FhDataPlan *plan, const char *indent);

/* Waits for the thread. */
void fh_pack_ahead_clear(FhPackAhead *ahead);
