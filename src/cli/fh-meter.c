#include "fh-meter.h"

#include <stdio.h>
#include <unistd.h>

enum {
    QUIET_MICROSECONDS = 500000,
    PERIOD_MICROSECONDS = 100000,
    NOTHING = -1,
};

static GCancellable *progress;
static GMutex lock; /* for these two, and the terminal */
static gboolean wanted;
static int shown_percent = NOTHING;

/* It ends with the program. */
static gpointer show_for_ever(gpointer data)
{
    for (g_usleep(QUIET_MICROSECONDS);; g_usleep(PERIOD_MICROSECONDS)) {
        int percent = MIN((int)(fh_progress_fraction(progress) * 100), 99);
        g_mutex_lock(&lock);
        if (wanted && percent != shown_percent) {
            fprintf(stderr, "\r%d%%", percent);
            shown_percent = percent;
        }
        g_mutex_unlock(&lock);
    }
    return NULL;
}

GCancellable *fh_meter_part(double from, double to)
{
    if (!progress && !isatty(STDERR_FILENO))
        return NULL;
    if (!progress) {
        progress = fh_progress_new();
        g_thread_unref(g_thread_new("meter", show_for_ever, NULL));
    }
    fh_progress_set_part(progress, from, to);
    g_mutex_lock(&lock);
    wanted = TRUE;
    g_mutex_unlock(&lock);
    return progress;
}

void fh_meter_hide(void)
{
    g_mutex_lock(&lock);
    if (shown_percent != NOTHING)
        fputs("\r    \r", stderr);
    shown_percent = NOTHING;
    wanted = FALSE;
    g_mutex_unlock(&lock);
}
