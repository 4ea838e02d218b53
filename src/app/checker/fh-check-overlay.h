/* Marks the findings on the canvas and, with the action "show-reach", tints what can be reached. */
#pragma once

#include "fh-checker.h"

typedef struct FhCheckOverlay FhCheckOverlay;

/* Both must outlive it. */
FhCheckOverlay *fh_check_overlay_new(FhEditor *editor, FhChecker *checker);
void fh_check_overlay_free(FhCheckOverlay *overlay);
