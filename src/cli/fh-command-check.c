#include "fh-check-output.h"
#include "fh-check.h"
#include "fh-command.h"
#include "fh-format.h"
#include "fh-language.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

static const double MOST_SECONDS = 1e9;

static gboolean as_json;
static char *replay_path;
static double time_limit = FH_CHECK_DEFAULT_SECONDS;

/* GLib's own option for numbers follows the locale, and scripts must not. */
static gboolean read_time_limit(const char *name, const char *value, gpointer data, GError **error)
{
    char *end;
    time_limit = g_ascii_strtod(value, &end);
    if (!*end && time_limit > 0)
        return TRUE;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("%s must be a number of seconds above 0, such as 2.5"), name);
    return FALSE;
}

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print a JSON object for each map"), NULL},
    {"replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path,
     N_("Write the inputs that finish the level"), N_("OUT")},
    {"time-limit", 0, 0, G_OPTION_ARG_CALLBACK, read_time_limit,
     N_("How long to search each map; the default is 10"), N_("SECONDS")},
    {0},
};

static void show_progress(FhReport *early, gpointer label)
{
    guint reached = 0;
    for (guint i = 0; i < early->targets->len; i++)
        reached += fh_report_target(early, i)->status == FH_TARGET_REACHED;
    g_autofree char *count =
        g_strdup_printf(_("%u of %u reached so far"), reached, early->targets->len);
    g_printerr("\r\033[K%s: %s", (const char *)label, count);
    fh_report_free(early);
}

/* `done` is the share of the maps that have been checked. */
static FhReport *search(const FhLevel *level, const char *path, double done, const FhBudget *budget)
{
    if (!isatty(STDERR_FILENO))
        return fh_check(&level->world, &level->rules, budget, NULL, NULL);
    /* A line that wraps could not be rubbed out. */
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *label =
        done > 0 ? g_strdup_printf("%d%% %s", (int)(done * 100), name) : g_strdup(name);
    g_printerr("%s: %s", label, _("checking"));
    FhReport *report = fh_check(&level->world, &level->rules, budget, show_progress, label);
    g_printerr("\r\033[K");
    return report;
}

static gboolean write_replay(const FhReport *report, const FhMap *map, GError **error)
{
    if (report->finish < 0) {
        g_printerr(_("%s: not written, since no route finishes the level\n"), replay_path);
        return TRUE;
    }
    g_autofree char *text =
        fh_route_text(report->routes, fh_report_target(report, (guint)report->finish)->route);

    g_autoptr(FhOutput) output = fh_output_new();
    fh_output_protect_map(output, map);
    fh_sink_write(fh_output_file(output, replay_path), text, strlen(text));
    return fh_output_commit(output, error);
}

static void warn_of_other_levels(const char *path)
{
    g_auto(GStrv) levels = fh_map_list_levels(path, NULL);
    if (levels && g_strv_length(levels) > 1)
        g_printerr(_("%s: only level 1 of %u is checked; pick another with --level\n"), path,
                   g_strv_length(levels));
}

static FhExit check_map(const FhInvocation *invocation, guint index)
{
    const char *path = invocation->files[index];
    double done = (double)index / invocation->file_count;
    g_autoptr(GError) error = NULL;
    const FhMap *map =
        fh_command_open(invocation, path, fh_meter_part(done, done + 1.0 / invocation->file_count));
    if (!map)
        return FH_EXIT_BAD_INPUT;
    g_autoptr(FhLevel) level = fh_level_new(map, invocation->overrides);
    if (!fh_level_check(level, &error))
        return fh_command_fail(error);

    if (!invocation->level)
        warn_of_other_levels(path);

    gint64 began = g_get_monotonic_time();
    FhBudget budget = fh_check_budget(MIN(time_limit, MOST_SECONDS), NULL);
    g_autoptr(FhReport) report = search(level, path, done, &budget);
    gint64 ended = g_get_monotonic_time();
    g_autoptr(GArray) findings = fh_mistakes_list(map, level);
    fh_findings_add(findings, level, report);
    FhChecked checked = {path, report, findings, (double)(ended - began) / G_USEC_PER_SEC,
                         ended >= budget.deadline};
    if (as_json)
        fh_checked_print_json(&checked);
    else
        fh_checked_print(&checked);
    fflush(stdout);

    if (replay_path && !write_replay(report, map, &error))
        return fh_command_fail(error);
    FhVerdict verdict = fh_findings_verdict(findings, report);
    return verdict == FH_VERDICT_OK         ? FH_EXIT_FINE
           : verdict == FH_VERDICT_FINDINGS ? FH_EXIT_FINDINGS
                                            : FH_EXIT_UNDECIDED;
}

static FhExit run_check(const FhInvocation *invocation)
{
    static const int gravity[] = {[FH_EXIT_FINE] = 0,
                                  [FH_EXIT_UNDECIDED] = 1,
                                  [FH_EXIT_FINDINGS] = 2,
                                  [FH_EXIT_BAD_INPUT] = 3};
    if (replay_path && invocation->file_count > 1)
        return fh_command_misused(&fh_command_check, _("--replay takes one map at a time"));
    if (as_json)
        fh_language_use_english();
    FhExit worst = FH_EXIT_FINE;
    for (guint i = 0; i < invocation->file_count; i++) {
        FhExit status = check_map(invocation, i);
        if (gravity[status] > gravity[worst])
            worst = status;
    }
    return worst;
}

const FhCommand fh_command_check = {
    "check", N_("MAP…"), N_("Find out whether levels can be finished"), 1, G_MAXUINT,
    options, run_check,
};
