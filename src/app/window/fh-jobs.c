#include "fh-jobs.h"

#include "fh-progress.h"

enum {
    UPDATE_MS = 50,
    UNSEEN_UPDATES = 4, /* so that a quick job never shows */
    LINGER_MS = 400,    /* a click that is too late to cancel must not paint on the map below */
};

typedef struct {
    char *title;
    const FhJobSteps *steps;
    gpointer data;
} Job;

struct _FhJobs {
    AdwBin parent;
    GtkLabel *title;
    GtkProgressBar *progress;
    GQueue queue;
    GCancellable *cancellable; /* of the queue's head, once it has started */
    guint timer, updates, lingering;
};

G_DEFINE_FINAL_TYPE(FhJobs, fh_jobs, ADW_TYPE_BIN)

static void start_next(FhJobs *self);

static gboolean update_bar(gpointer data)
{
    FhJobs *self = data;
    if (++self->updates <= UNSEEN_UPDATES)
        return G_SOURCE_CONTINUE;
    g_clear_handle_id(&self->lingering, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_label_set_text(self->title, ((const Job *)g_queue_peek_head(&self->queue))->title);
    double fraction = fh_progress_fraction(self->cancellable);
    if (fraction > 0)
        gtk_progress_bar_set_fraction(self->progress, fraction);
    else
        gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
}

static void run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    if (job->steps->run)
        job->steps->run(job->data, cancellable);
    g_task_return_boolean(task, TRUE);
}

static gboolean hide(gpointer data)
{
    FhJobs *self = data;
    self->lingering = 0;
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    return G_SOURCE_REMOVE;
}

static void on_ran(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(FhJobs) self = data;
    g_autofree Job *job = g_queue_pop_head(&self->queue);
    gboolean was_cancelled = g_cancellable_is_cancelled(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->updates > UNSEEN_UPDATES)
        self->lingering = g_timeout_add_full(G_PRIORITY_DEFAULT, was_cancelled ? 0 : LINGER_MS,
                                             hide, g_object_ref(self), g_object_unref);
    /* A bar that has pulsed asks for frames, even when hidden, until it is given a fraction. */
    gtk_progress_bar_set_fraction(self->progress, 1);
    g_free(job->title);
    job->steps->finish(job->data);
    start_next(self);
}

static void start_next(FhJobs *self)
{
    Job *job = g_queue_peek_head(&self->queue);
    if (!job || self->cancellable)
        return;
    self->cancellable = fh_progress_new();
    self->updates = 0;
    self->timer = g_timeout_add(UPDATE_MS, update_bar, self);
    if (job->steps->start)
        job->steps->start(job->data, self->cancellable);

    /* The widget is not the task's source, which the thread might be the last to let go of. */
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_ran, g_object_ref(self));
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, run_in_thread);
}

void fh_jobs_add(FhJobs *self, const char *title, const FhJobSteps *steps, gpointer data)
{
    Job job = {g_strdup(title), steps, data};
    g_queue_push_tail(&self->queue, g_memdup2(&job, sizeof job));
    start_next(self);
}

gboolean fh_jobs_busy(FhJobs *self)
{
    return !g_queue_is_empty(&self->queue);
}

static void on_cancel(FhJobs *self)
{
    if (!self->lingering)
        g_cancellable_cancel(self->cancellable);
}

static void fh_jobs_class_init(FhJobsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/dev/foothold/Foothold/ui/fh-jobs.ui");
    gtk_widget_class_bind_template_child(widget, FhJobs, title);
    gtk_widget_class_bind_template_child(widget, FhJobs, progress);
    gtk_widget_class_bind_template_callback(widget, on_cancel);
}

static void fh_jobs_init(FhJobs *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
