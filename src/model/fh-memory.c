#include "fh-memory.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <malloc.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    ASK_EVERY = 8 << 20,
    RESERVE = 64 << 20,
};

static const char *explanation(void)
{
    return _("there is not enough memory; close other maps or programs, or split the map");
}

/* Whether the process's own limits allow it. Nothing is touched. */
static gboolean may_map(gsize size)
{
    void *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block != MAP_FAILED && munmap(block, size) == 0;
}

/* Linux grants more than it has, and kills a program when that is used. */
static gboolean system_has(gsize size)
{
    g_autofree char *facts = NULL;
    if (!g_file_get_contents("/proc/meminfo", &facts, NULL, NULL))
        return TRUE;
    const char *memory = strstr(facts, "MemAvailable:"), *swap = strstr(facts, "SwapFree:");
    if (!memory || !swap)
        return TRUE;
    return g_ascii_strtoull(strchr(memory, ':') + 1, NULL, 10) +
               g_ascii_strtoull(strchr(swap, ':') + 1, NULL, 10) >=
           size / 1024;
}

gboolean fh_memory_has_room(gsize size)
{
    static _Thread_local gsize since_asking;
    since_asking += size;
    if (since_asking < ASK_EVERY)
        return TRUE;
    gboolean has_room = may_map(size + RESERVE) && system_has(size + RESERVE);
    since_asking = has_room ? 0 : ASK_EVERY;
    return has_room;
}

gboolean fh_memory_fail(GError **error, const char *path, guint line)
{
    return fh_fail(error, FH_ERROR_TOO_LARGE, path, line, "%s", explanation());
}

gpointer fh_memory_require(gpointer allocated)
{
    if (!allocated)
        g_error("failed to allocate memory");
    return allocated;
}

/* Made beforehand, while there is memory to make it in. */
static char last_words[512];
static gsize last_words_size;
static int exit_status;

static void leave(void)
{
    static gint leaving;
    while (!g_atomic_int_compare_and_exchange(&leaving, FALSE, TRUE))
        pause();
    TEMP_FAILURE_RETRY(write(STDERR_FILENO, last_words, last_words_size));
    _exit(exit_status);
}

static void on_log(const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
    if ((level & G_LOG_LEVEL_ERROR) &&
        (strstr(message, "failed to allocate") || strstr(message, "creating thread")))
        leave();
    g_log_default_handler(domain, level, message, data);
}

/* GLib aborts if it lacks the memory even to word its error. */
static void on_abort(int number)
{
    if (errno == ENOMEM)
        leave();
}

void fh_memory_spare_addresses(void)
{
#ifdef M_ARENA_MAX
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

void fh_memory_keep_for_frames(void)
{
#ifdef M_TRIM_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

void fh_memory_give_back(void)
{
#ifdef M_TRIM_THRESHOLD
    malloc_trim(0);
#endif
}

void fh_memory_exit_when_out(const char *program, int status)
{
    g_snprintf(last_words, sizeof last_words, "%s: %s\n", program, explanation());
    last_words_size = strlen(last_words);
    exit_status = status;
    g_log_set_default_handler(on_log, NULL);
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort, .sa_flags = SA_RESETHAND}, NULL);
}
