/* The percentage that long work shows on a terminal. */
#pragma once

#include "fh-progress.h"

/* The progress for the next job, which is this part of the command's work. NULL if standard error
 * is no terminal. Nothing is shown in the command's first half second. */
GCancellable *fh_meter_part(double from, double to);

/* Rubs the percentage out until the next part. Call it before printing, and before exiting. */
void fh_meter_hide(void);
