#include "fh-checker.h"

#include "fh-check.h"
#include "fh-player.h"

#include <sched.h>

enum {
    QUIET_MS = 60, /* between edits, so that a stroke is not checked cell by cell */
};

/* One search. Its thread and the reports on their way each hold a reference. */
typedef struct {
    FhChecker *checker; /* only for the main thread, and only until it is cancelled */
    FhLevel *level;
    gint cancelled;
} Run;

typedef struct {
    Run *run;
    FhReport *report;
    gboolean last;
} Delivery;

struct _FhChecker {
    GObject parent;
    FhEditor *editor;
    FhPlayer *player;
    Run *run;
    gboolean run_ended;
    guint timer;
    FhAnswer answer;
};

G_DEFINE_FINAL_TYPE(FhChecker, fh_checker, G_TYPE_OBJECT)

static guint changed_signal;

const FhAnswer *fh_checker_answer(FhChecker *checker)
{
    return &checker->answer;
}

static void clear_run(gpointer run)
{
    fh_level_unref(((Run *)run)->level);
}

static void cancel_run(FhChecker *self)
{
    if (self->run) {
        g_atomic_int_set(&self->run->cancelled, TRUE);
        g_atomic_rc_box_release_full(g_steal_pointer(&self->run), clear_run);
    }
}

static void announce(FhChecker *self)
{
    const FhAnswer *answer = &self->answer;
    GAction *watch = g_action_map_lookup_action(fh_editor_actions(self->editor), "watch-route");
    g_simple_action_set_enabled(G_SIMPLE_ACTION(watch),
                                answer->report && !answer->outdated && answer->report->finish >= 0);
    g_signal_emit(self, changed_signal, 0);
}

/* Takes the report, which is of the run's level. */
static void answer_with(FhChecker *self, FhReport *report)
{
    FhAnswer *answer = &self->answer;
    if (report != answer->report)
        fh_report_free(answer->report);
    g_array_unref(answer->findings);
    *answer = (FhAnswer){!self->run_ended, FALSE, report,
                         fh_mistakes_list(fh_editor_map(self->editor), self->run->level)};
    /* Until the end, a target that has not been reached is no finding. */
    if (report && self->run_ended)
        fh_findings_add(answer->findings, self->run->level, report);
    announce(self);
}

static gboolean receive(gpointer data)
{
    g_autofree Delivery *delivery = data;
    FhChecker *self = delivery->run->checker;
    if (delivery->run->cancelled) {
        fh_report_free(delivery->report);
    } else if (self->timer) {
        /* The map has changed. The report is kept in case that has not changed the level. */
        self->run_ended = delivery->last;
        fh_report_free(self->answer.report);
        self->answer.report = delivery->report;
        g_array_set_size(self->answer.findings, 0);
        announce(self);
    } else {
        self->run_ended = delivery->last;
        answer_with(self, delivery->report);
    }
    g_atomic_rc_box_release_full(delivery->run, clear_run);
    return G_SOURCE_REMOVE;
}

static void send_report(Run *run, FhReport *report, gboolean last)
{
    Delivery *delivery = g_new(Delivery, 1);
    *delivery = (Delivery){g_atomic_rc_box_acquire(run), report, last};
    g_idle_add_full(G_PRIORITY_DEFAULT, receive, delivery, NULL);
}

static void on_progress(FhReport *early, gpointer run)
{
    send_report(run, early, FALSE);
}

static gpointer search(gpointer data)
{
    Run *run = data;
    /* A thread that is merely nice finishes its slice before a frame gets the processor. */
    sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){0});
    FhBudget budget = fh_check_budget(FH_CHECK_DEFAULT_SECONDS, &run->cancelled);
    send_report(run, fh_check(&run->level->world, &run->level->rules, &budget, on_progress, run),
                TRUE);
    g_atomic_rc_box_release_full(run, clear_run);
    return NULL;
}

static void start(gpointer data)
{
    FhChecker *self = data;
    self->timer = fh_player_prepare_level(self->player) ? 0 : g_idle_add_once(start, self);
    if (self->timer)
        return;
    FhLevel *level = fh_player_level(self->player);
    if (self->run && self->run->level == level) {
        if (self->run_ended)
            answer_with(self, self->answer.report);
        return;
    }

    cancel_run(self);
    self->run = g_atomic_rc_box_new(Run);
    *self->run = (Run){self, fh_level_ref(level), FALSE};
    self->run_ended = !level->playable;
    if (level->playable)
        g_thread_unref(g_thread_new("check", search, g_atomic_rc_box_acquire(self->run)));
    else
        answer_with(self, NULL);
}

static void start_soon(FhChecker *self)
{
    FhAnswer *answer = &self->answer;
    g_clear_handle_id(&self->timer, g_source_remove);
    if (!fh_editor_is_on(self->editor, "show-check"))
        return;
    self->timer = g_timeout_add_once(QUIET_MS, start, self);
    if (!answer->outdated) {
        answer->checking = answer->outdated = TRUE;
        announce(self);
    }
}

static void on_switched(FhChecker *self)
{
    cancel_run(self);
    fh_report_free(self->answer.report);
    self->answer = (FhAnswer){.findings = g_array_set_size(self->answer.findings, 0)};
    start_soon(self);
    announce(self);
}

void fh_checker_watch(FhChecker *checker, FhLegId route)
{
    g_autofree char *inputs = fh_route_text(checker->answer.report->routes, route);
    g_action_group_activate_action(G_ACTION_GROUP(fh_editor_actions(checker->editor)),
                                   "play-inputs", g_variant_new_string(inputs));
}

static void watch_route(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const FhReport *report = FH_CHECKER(data)->answer.report;
    fh_checker_watch(data, fh_report_target(report, (guint)report->finish)->route);
}

static const GActionEntry entries[] = {
    {.name = "show-check", .state = "true"},
    {.name = "watch-route", .activate = watch_route},
};

FhChecker *fh_checker_new(FhEditor *editor)
{
    FhChecker *self = g_object_new(FH_TYPE_CHECKER, NULL);
    self->editor = g_object_ref(editor);
    self->player = fh_player_get(editor);
    GActionMap *actions = fh_editor_actions(editor);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_object(actions, "action-state-changed::show-check", G_CALLBACK(on_switched),
                            self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(editor, "settled", G_CALLBACK(start_soon), self, G_CONNECT_SWAPPED);
    start_soon(self);
    return self;
}

static void fh_checker_finalize(GObject *object)
{
    FhChecker *self = FH_CHECKER(object);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_action_map_remove_action(fh_editor_actions(self->editor), entries[i].name);
    g_clear_handle_id(&self->timer, g_source_remove);
    cancel_run(self);
    fh_report_free(self->answer.report);
    g_array_unref(self->answer.findings);
    g_object_unref(self->player);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(fh_checker_parent_class)->finalize(object);
}

static void fh_checker_class_init(FhCheckerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fh_checker_finalize;
    changed_signal = g_signal_new("changed", FH_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void fh_checker_init(FhChecker *self)
{
    self->answer.findings = fh_findings_new();
}
