#include "fh-share-work.h"

enum {
    MAX_HELPERS = 3,
    TIME_FOR_HELP = 700, /* microseconds of work for which other threads are worth waking */
};

/* Counted, since a helper may wake only after all is done. */
typedef struct {
    void (*job)(guint number, gpointer data);
    gpointer data;
    guint count, next, done;
    GMutex lock;
    GCond finished;
} Work;

static void clear_work(gpointer data)
{
    Work *work = data;
    g_mutex_clear(&work->lock);
    g_cond_clear(&work->finished);
}

/* FALSE when there is nothing left to take. */
static gboolean take_one(Work *work)
{
    guint number = g_atomic_int_add(&work->next, 1);
    if (number >= work->count)
        return FALSE;
    work->job(number, work->data);
    g_mutex_lock(&work->lock);
    if (++work->done == work->count)
        g_cond_signal(&work->finished);
    g_mutex_unlock(&work->lock);
    return number + 1 < work->count;
}

static void help(gpointer work, gpointer unused)
{
    while (take_one(work))
        continue;
    g_atomic_rc_box_release_full(work, clear_work);
}

static void call_helpers(Work *work)
{
    static GThreadPool *pool;
    static int count = -1; /* found once, since GLib reads a file for it */
    if (count < 0)
        count = MIN((int)g_get_num_processors() - 1, MAX_HELPERS);
    if (!pool && count > 0)
        pool = g_thread_pool_new(help, NULL, count, TRUE, NULL);
    for (int i = 0; pool && i < count; i++)
        g_thread_pool_push(pool, g_atomic_rc_box_acquire(work), NULL);
}

void fh_share_work(guint count, gint64 expected, void (*job)(guint number, gpointer data),
                   gpointer data)
{
    Work *work = g_atomic_rc_box_new(Work);
    *work = (Work){job, data, .count = count};
    g_mutex_init(&work->lock);
    g_cond_init(&work->finished);
    if (count > 1 && expected > TIME_FOR_HELP)
        call_helpers(work);
    while (take_one(work))
        continue;
    g_mutex_lock(&work->lock);
    while (work->done < count)
        g_cond_wait(&work->finished, &work->lock);
    g_mutex_unlock(&work->lock);
    g_atomic_rc_box_release_full(work, clear_work);
}
