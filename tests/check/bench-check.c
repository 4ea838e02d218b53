/* The search's speed on generated levels, and its answers beside those of a uniform search.
 *
 *   bench-check speed|length|cancelling|agreement [FIRST_SEED [LEVELS]]
 *
 * Times are the processor's. It fails if a goal is missed. */
#include "fh-check.h"
#include "levels.h"
#include "uniform-search.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    COLUMNS = 212,
    RUNS = 3,
};

typedef struct {
    double began, first, settled; /* milliseconds */
    gboolean first_finishes;
} Timing;

static double now(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void note_first(FhReport *early, gpointer user)
{
    Timing *timing = user;
    if (timing->first == 0) {
        timing->first = now() - timing->began;
        timing->first_finishes = early->finish >= 0;
    }
    fh_report_free(early);
}

static FhReport *timed_check(const Game *game, Timing *timing)
{
    FhBudget budget = {G_MAXINT64, FH_CHECK_DEFAULT_BYTES, NULL};
    *timing = (Timing){.began = now()};
    FhReport *report = fh_check(&game->world, &game->rules, &budget, note_first, timing);
    timing->settled = now() - timing->began;
    return report;
}

static FhReport *best_of_runs(const Game *game, Timing *best)
{
    FhReport *report = timed_check(game, best);
    for (int run = 1; run < RUNS; run++) {
        Timing timing;
        fh_report_free(timed_check(game, &timing));
        best->first = MIN(best->first, timing.first);
        best->settled = MIN(best->settled, timing.settled);
    }
    return report;
}

/* Counts the targets that only one of the searches reached. */
typedef struct {
    guint missed, extra;
    double uniform_time;
    guint32 uniform_states;
} Comparison;

static Comparison compare(const Game *game, const FhReport *report, UniformMode mode)
{
    g_autofree gboolean *reached = g_new(gboolean, game->world.entity_count);
    double began = now();
    Comparison result = {.uniform_states = uniform_search(game, mode, reached)};
    result.uniform_time = now() - began;
    for (guint i = 0; i < report->targets->len; i++) {
        const FhTarget *target = fh_report_target(report, i);
        gboolean found = target->status == FH_TARGET_REACHED;
        result.missed +=
            (!found && reached[target->entity]) || target->status == FH_TARGET_UNDECIDED;
        result.extra += found && !reached[target->entity];
    }
    return result;
}

static gboolean bench_speed(guint32 first_seed, guint levels)
{
    gboolean met = TRUE;
    for (guint32 seed = first_seed; seed < first_seed + levels; seed++) {
        g_autoptr(Game) game = level_long(seed, COLUMNS);
        Timing timing;
        g_autoptr(FhReport) report = best_of_runs(game, &timing);
        printf("seed %u: first answer %.1f ms (%s), settled %.1f ms (%s), %" G_GUINT64_FORMAT
               " states\n",
               seed, timing.first, timing.first_finishes ? "a route" : "no route yet",
               timing.settled, fh_verdict_name(report->verdict), report->states);
        met &= timing.first <= 30 && timing.settled <= 300 && report->finish >= 0;
        if (seed > first_seed)
            continue;
        Comparison uniform = compare(game, report, UNIFORM_PLAIN);
        printf("  uniform search: %.0f ms, %u states, %.0f times as long; %u targets differ\n",
               uniform.uniform_time, uniform.uniform_states, uniform.uniform_time / timing.settled,
               uniform.missed + uniform.extra);
        met &= uniform.uniform_time >= 10 * timing.settled && !uniform.missed;
    }
    return met;
}

/* Each long level against ten short ones, since short ones vary a lot. They take turns, so that a
 * slow spell of the machine falls on both. */
static gboolean bench_length(guint32 first_seed, guint levels)
{
    double times[2] = {0}, bytes[2] = {0}, states[2] = {0};
    for (guint i = 0; i < 11 * levels; i++) {
        gboolean is_long = i % 11 == 10;
        guint count = is_long ? levels : 10 * levels;
        g_autoptr(Game) game = level_long(first_seed + i, is_long ? 10 * COLUMNS : COLUMNS);
        Timing timing;
        g_autoptr(FhReport) report = timed_check(game, &timing);
        times[is_long] += timing.settled / count;
        bytes[is_long] += (double)report->bytes / count;
        states[is_long] += (double)report->states / count;
    }
    for (int is_long = 0; is_long < 2; is_long++)
        printf("%d columns, mean of %u: %.1f ms, %.2f MB, %.0f states\n",
               is_long ? 10 * COLUMNS : COLUMNS, is_long ? levels : 10 * levels, times[is_long],
               bytes[is_long] / 1e6, states[is_long]);
    printf("%.1f times the time, %.1f times the memory\n", times[1] / times[0],
           bytes[1] / bytes[0]);
    return times[1] <= 12 * times[0] && bytes[1] <= 12 * bytes[0];
}

typedef struct {
    gint flag;
    double when;
} Cancellation;

static void cancel(FhReport *early, gpointer user)
{
    Cancellation *cancellation = user;
    fh_report_free(early);
    *cancellation = (Cancellation){TRUE, now()};
}

static gboolean bench_cancelling(guint32 first_seed, guint levels)
{
    double longest = 0;
    for (guint32 seed = first_seed; seed < first_seed + levels; seed++) {
        g_autoptr(Game) game = level_long(seed, 10 * COLUMNS);
        Cancellation cancellation = {0};
        FhBudget budget = {G_MAXINT64, FH_CHECK_DEFAULT_BYTES, &cancellation.flag};
        fh_report_free(fh_check(&game->world, &game->rules, &budget, cancel, &cancellation));
        longest = MAX(longest, now() - cancellation.when);
    }
    printf("%d columns: at most %.1f ms from cancelling to the return\n", 10 * COLUMNS, longest);
    return longest <= 10;
}

static gboolean bench_agreement(guint32 first_seed, guint levels)
{
    guint same = 0, missed = 0, finished = 0;
    double longest = 0;
    for (guint32 seed = first_seed; seed < first_seed + levels; seed++) {
        g_autoptr(Game) game = seed % 2 ? level_at_the_limit(seed) : level_jumble(seed);
        Timing timing;
        g_autoptr(FhReport) report = timed_check(game, &timing);
        Comparison result = compare(game, report, UNIFORM_EXACTING);
        if (result.missed || result.extra)
            printf("seed %u: only the %s search has a route\n", seed,
                   result.missed ? "uniform" : "refining");
        same += !result.missed && !result.extra;
        missed += result.missed > 0;
        finished += report->finish >= 0;
        longest = MAX(longest, timing.settled);
    }
    printf("%u of %u agree on every target, and the refining search misses a route in %u; %u can "
           "be finished; the slowest took %.0f ms\n",
           same, levels, missed, finished, longest);
    return missed == 0;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        gboolean (*run)(guint32 first_seed, guint levels);
        guint levels;
    } benches[] = {{"speed", bench_speed, 10},
                   {"length", bench_length, 20},
                   {"cancelling", bench_cancelling, 3},
                   {"agreement", bench_agreement, 200}};

    setvbuf(stdout, NULL, _IOLBF, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(benches) && argc > 1; i++) {
        if (g_str_equal(argv[1], benches[i].name))
            return !benches[i].run(argc > 2 ? (guint32)strtoul(argv[2], NULL, 10) : 70000,
                                   argc > 3 ? (guint)strtoul(argv[3], NULL, 10)
                                            : benches[i].levels);
    }
    fputs("usage: bench-check speed|length|cancelling|agreement [FIRST_SEED [LEVELS]]\n", stderr);
    return 2;
}
