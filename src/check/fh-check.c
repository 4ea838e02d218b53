#include "fh-check.h"

#include "fh-grid-check.h"
#include "fh-inquiry.h"
#include "fh-proof.h"
#include "fh-slack.h"

enum {
    SLICE_STEPS = 1 << 12,
    /* Once every target is settled, finer grains can only show more places, and so more traps.
     * Leaps from every pixel of the ground are always tried; the rest get this much work. */
    EXTRA_STEPS = 1000000,
    /* A search that has missed a target after fewer steps spends the rest on exact flights. */
    STEPS_BEFORE_GIVING_UP = 600000,
    QUIET_MICROSECONDS = 200000, /* between early reports */
};

typedef struct {
    FhInquiry *inquiry;
    FhCheckProgress progress;
    gpointer user;
    guint unsettled_when_told;
    gint64 quiet_until;
} Check;

static void tell(Check *check)
{
    gint64 began = g_get_monotonic_time();
    if (!check->progress || check->inquiry->unsettled == check->unsettled_when_told ||
        began < check->quiet_until || check->inquiry->ground.course->spent)
        return;
    FhReport *early = fh_inquiry_report(check->inquiry);
    early->verdict = FH_VERDICT_UNDECIDED;
    gint64 now = g_get_monotonic_time();
    check->unsettled_when_told = check->inquiry->unsettled;
    check->quiet_until = now + MAX(QUIET_MICROSECONDS, 10 * (now - began));
    check->progress(early, check->user);
}

static void prove_what_is_impossible(FhInquiry *inquiry)
{
    FhCourse *course = inquiry->ground.course;
    g_autoptr(FhProof) proof = inquiry->unsettled ? fh_proof_new(course) : NULL;
    for (guint i = 0; i < inquiry->blank->targets->len; i++) {
        const FhTarget *target = fh_report_target(inquiry->blank, i);
        if (target->kind == FH_CLASS_GOAL ? !course->of_class[FH_CLASS_BLOCK]->len
                                          : proof && fh_proof_rules_out(proof, target->box))
            fh_inquiry_settle(inquiry, i, FH_TARGET_IMPOSSIBLE);
    }
}

static gboolean has_finished(const FhInquiry *inquiry)
{
    for (guint i = 0; i < inquiry->blank->targets->len; i++) {
        if (inquiry->leads[i].settled && fh_target_is_ending(fh_report_target(inquiry->blank, i)))
            return TRUE;
    }
    return FALSE;
}

/* The first route to the end is told at once. */
static void run_coarse_pass(Check *check)
{
    FhInquiry *inquiry = check->inquiry;
    FhCourse *course = inquiry->ground.course;
    gboolean finished = FALSE;
    while (!fh_search_run(inquiry->search, FH_GRAIN_COARSE, course->steps + SLICE_STEPS) &&
           !course->spent) {
        if (!finished && has_finished(inquiry)) {
            finished = TRUE;
            check->quiet_until = 0;
        }
        tell(check);
    }
}

static void refine(Check *check)
{
    FhInquiry *inquiry = check->inquiry;
    FhCourse *course = inquiry->ground.course;
    gboolean may_try_exactly = course->platformer;
    while (inquiry->unsettled && !course->spent) {
        if (!fh_search_run(inquiry->search, FH_GRAIN_WIDE, course->steps + SLICE_STEPS)) {
            tell(check);
        } else if (may_try_exactly) {
            may_try_exactly = FALSE;
            fh_search_run_exactly(inquiry->search, STEPS_BEFORE_GIVING_UP);
        } else {
            for (guint i = 0; i < inquiry->blank->targets->len; i++)
                fh_inquiry_settle(inquiry, i, FH_TARGET_NOT_FOUND);
            return;
        }
    }
    gboolean seeks_traps = fh_report_has_ending(inquiry->blank);
    if (seeks_traps)
        fh_search_run(inquiry->search, FH_GRAIN_FINEST, course->steps + EXTRA_STEPS);
    fh_search_run(inquiry->search, seeks_traps ? FH_GRAIN_TAKE_OFFS : FH_GRAIN_COARSE, G_MAXUINT64);
}

FhBudget fh_check_budget(double seconds, const gint *cancelled)
{
    return (FhBudget){g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC),
                      FH_CHECK_DEFAULT_BYTES, cancelled};
}

FhReport *fh_check(const FhWorld *world, const FhRules *rules, const FhBudget *budget,
                   FhCheckProgress progress, gpointer user)
{
    if (rules->movement == FH_MOVEMENT_GRID)
        return fh_grid_check(world, rules, budget, progress, user);

    g_autoptr(FhCourse) course = fh_course_new(world, rules, budget);
    g_autoptr(FhInquiry) inquiry = fh_inquiry_new(course);
    Check check = {inquiry, progress, user, G_MAXUINT, g_get_monotonic_time() + QUIET_MICROSECONDS};
    run_coarse_pass(&check);
    prove_what_is_impossible(inquiry);
    check.quiet_until = 0;
    check.unsettled_when_told = G_MAXUINT;
    tell(&check);

    refine(&check);
    inquiry->traps_known =
        !fh_report_has_ending(inquiry->blank) ||
        fh_traps_find(inquiry->ground, inquiry->search, inquiry->blank, inquiry->traps);

    FhReport *report = fh_inquiry_report(inquiry);
    if (report->finish >= 0) {
        g_autoptr(GByteArray) inputs =
            fh_route_inputs(report->routes, fh_report_target(report, (guint)report->finish)->route);
        fh_slack_measure(course, inputs, report->jumps);
    }
    return report;
}
