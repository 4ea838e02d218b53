#include "fh-command.h"
#include "fh-format.h"
#include "fh-inputs.h"
#include "fh-level.h"

#include <glib/gi18n.h>

enum {
    TRACE_BLOCK = 1 << 16,
    PROGRESS_TICKS = 256,
};

static char *inputs_path, *trace_path;

static const GOptionEntry options[] = {
    {"inputs", 0, 0, G_OPTION_ARG_FILENAME, &inputs_path, N_("The keys to play"), N_("FILE")},
    {"trace", 0, 0, G_OPTION_ARG_FILENAME, &trace_path, N_("Write a row for each tick"),
     N_("OUT.csv")},
    {0},
};

typedef struct {
    const FhLevel *level;
    FhState *state;
    FhTally tally;
    FhSink *sink; /* NULL without a trace */
    GString *rows;
} Run;

static FhVec place_of(const Run *run)
{
    FhBox box = fh_body_pose(&run->level->world, &run->level->rules, run->state).box;
    return (FhVec){box.x, box.y};
}

static void flush_rows(Run *run)
{
    fh_sink_write(run->sink, run->rows->str, run->rows->len);
    g_string_truncate(run->rows, 0);
}

static void trace(Run *run, FhEvents events)
{
    if (!run->sink)
        return;
    fh_trace_append_row(run->rows, run->tally.ticks, place_of(run), events);
    if (run->rows->len > TRACE_BLOCK)
        flush_rows(run);
}

static void play(Run *run, const FhInputs *inputs)
{
    const FhLevel *level = run->level;
    GCancellable *progress = fh_meter_part(FH_OPENING_SHARE, 1);
    double ticks = 0;
    for (guint i = 0; i < inputs->stretches->len; i++)
        ticks += g_array_index(inputs->stretches, FhStretch, i).ticks;
    fh_progress_begin_step(progress, 0, 1, ticks);
    trace(run, 0);
    for (guint i = 0; i < inputs->stretches->len; i++) {
        FhStretch stretch = g_array_index(inputs->stretches, FhStretch, i);
        while (stretch.ticks-- && !(run->state->body.flags & FH_BODY_FINISHED)) {
            FhEvents events = fh_step(&level->world, &level->rules, run->state, stretch.keys);
            fh_tally_add(&run->tally, events);
            trace(run, events);
            if (progress && run->tally.ticks % PROGRESS_TICKS == 0)
                fh_progress_add(progress, PROGRESS_TICKS);
        }
    }
    if (run->sink)
        flush_rows(run);
}

static void print_summary(const Run *run)
{
    FhTally tally = run->tally;
    FhVec place = place_of(run);
    unsigned flags = run->state->body.flags;
    g_print(
        flags & FH_BODY_EXITED   ? ngettext("reached the exit after %u tick, at %d,%d",
                                            "reached the exit after %u ticks, at %d,%d", tally.ticks)
        : flags & FH_BODY_SOLVED ? ngettext("solved after %u tick, at %d,%d",
                                            "solved after %u ticks, at %d,%d", tally.ticks)
                                 : ngettext("still playing after %u tick, at %d,%d",
                                            "still playing after %u ticks, at %d,%d", tally.ticks),
        tally.ticks, place.x, place.y);
    if (run->level->rules.movement == FH_MOVEMENT_GRID) {
        g_print(ngettext("; %u move", "; %u moves", tally.moves), tally.moves);
        g_print(ngettext(", %u push", ", %u pushes", tally.pushes), tally.pushes);
    }
    g_print(ngettext("; %u death\n", "; %u deaths\n", tally.deaths), tally.deaths);
}

static FhInputs *read_inputs(GError **error)
{
    if (!inputs_path) {
        fh_fail(error, FH_ERROR_USAGE, NULL, 0,
                _("play needs --inputs FILE, with lines such as “30 right”"));
        return NULL;
    }
    g_autoptr(GBytes) text = fh_file_read(inputs_path, error);
    return text ? fh_inputs_parse(text, inputs_path, error) : NULL;
}

static FhExit run_play(const FhInvocation *invocation)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(FhInputs) inputs = read_inputs(&error);
    if (!inputs)
        return fh_command_fail(error);
    const FhMap *map =
        fh_command_open(invocation, invocation->files[0], fh_meter_part(0, FH_OPENING_SHARE));
    if (!map)
        return FH_EXIT_BAD_INPUT;
    g_autoptr(FhLevel) level = fh_level_new(map, invocation->overrides);
    if (!fh_level_check(level, &error))
        return fh_command_fail(error);
    for (guint i = 0; i < level->issues->len; i++)
        g_printerr("%s\n", g_array_index(level->issues, FhIssue, i).message);

    g_autoptr(FhOutput) output = fh_output_new();
    fh_output_protect_map(output, map);
    fh_output_protect(output, inputs_path);

    g_autofree FhState *state = fh_level_start(level, inputs->has_start ? &inputs->start : NULL);
    g_autoptr(GString) rows = g_string_new(FH_TRACE_HEADER);
    Run run = {level, state, {0}, trace_path ? fh_output_file(output, trace_path) : NULL, rows};
    play(&run, inputs);
    if (trace_path && !fh_output_commit(output, &error))
        return fh_command_fail(error);
    print_summary(&run);
    return FH_EXIT_FINE;
}

const FhCommand fh_command_play = {
    "play",   N_("MAP --inputs FILE"), N_("Play a file of inputs through a map"), 1, 1, options,
    run_play,
};
