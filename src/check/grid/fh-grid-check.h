/* The check of levels with grid movement. */
#pragma once

#include "fh-check.h"

/* As fh_check(), which calls it. */
FhReport *fh_grid_check(const FhWorld *world, const FhRules *rules, const FhBudget *budget,
                        FhCheckProgress progress, gpointer user);
