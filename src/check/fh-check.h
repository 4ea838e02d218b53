/* Can this level be finished? Searches over the core's own step function. It only reads the world,
 * so it may run on any thread. */
#pragma once

#include "fh-budget.h"
#include "fh-report.h"

#define FH_CHECK_DEFAULT_SECONDS 10
#define FH_CHECK_DEFAULT_BYTES ((gsize)1 << 30)

/* `seconds` from now, and the default memory. `cancelled` may be NULL. */
FhBudget fh_check_budget(double seconds, const gint *cancelled);

/* Given the answer so far, on the searching thread, at the first route to the end, after the coarse
 * pass, and now and then when it has changed. The report is the callee's, to free. Its verdict is
 * undecided, and so is each target that has not been reached or proved impossible. */
typedef void (*FhCheckProgress)(FhReport *early, gpointer user);

/* Plays from fh_start(). `progress` may be NULL. Never returns NULL: once the budget is spent or
 * cancelled, whatever is not known by then is undecided. */
FhReport *fh_check(const FhWorld *world, const FhRules *rules, const FhBudget *budget,
                   FhCheckProgress progress, gpointer user);
