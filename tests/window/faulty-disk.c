/* A disk that goes wrong on request, preloaded into the editor. faults.py is its other half.
 *
 * The file that FOOTHOLD_FAULTS names holds the plan, as lines: a fault, the number of the call
 * that it strikes (0 for all), a value, and a pattern for the paths whose calls count. Each such
 * call is noted in that file's ".log". */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    NOTE_SIZE = 512,
    SLOW_MICROSECONDS = 1000,
};

typedef struct {
    char text[PATH_MAX];
    const char *fault, *pattern;
    long call, value;
} Plan;

static bool read_plan(Plan *plan)
{
    FILE *file = fopen(getenv("FOOTHOLD_FAULTS"), "re");
    if (!file)
        return false;
    plan->text[fread(plan->text, 1, sizeof plan->text - 1, file)] = '\0';
    (void)fclose(file);
    char *rest = plan->text;
    plan->fault = strsep(&rest, "\n");
    plan->call = strtol(strsep(&rest, "\n"), NULL, 10);
    plan->value = strtol(strsep(&rest, "\n"), NULL, 10);
    plan->pattern = rest;
    return true;
}

/* Returns the call's number, from 1. */
static long note(const char *call, const char *path)
{
    char name[PATH_MAX];
    (void)snprintf(name, sizeof name, "%s.log", getenv("FOOTHOLD_FAULTS"));
    FILE *log = fopen(name, "ae");
    if (!log)
        abort();
    (void)fprintf(log, "%-7s%-*.*s\n", call, NOTE_SIZE - 8, NOTE_SIZE - 8, path);
    (void)fflush(log);
    long number = ftell(log) / NOTE_SIZE;
    (void)fclose(log);
    return number;
}

/* The kernel's timer kills the process wherever it then is: before, in or after the call. */
static void kill_in(long microseconds)
{
    timer_t timer;
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    timer_create(CLOCK_MONOTONIC, &event, &timer);
    timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_nsec = microseconds * 1000 + 1},
                  NULL);
    usleep(SLOW_MICROSECONDS);
}

static bool fails(const char *call, const char *path)
{
    Plan plan;
    if (!read_plan(&plan) || fnmatch(plan.pattern, path, FNM_EXTMATCH) != 0)
        return false;
    bool kills = strcmp(plan.fault, "kill") == 0;
    static _Thread_local bool doomed;
    if (doomed) {
        for (;;)
            pause();
    }
    if (note(call, path) != plan.call && plan.call != 0)
        return false;
    if (kills) {
        doomed = true;
        kill_in(plan.value);
    }
    while (strcmp(plan.fault, "hold") == 0 && read_plan(&plan))
        usleep(10 * SLOW_MICROSECONDS);
    errno = (int)plan.value;
    return strcmp(plan.fault, "fail") == 0;
}

static bool fails_on(const char *call, int fd)
{
    char link[64], path[PATH_MAX] = "";
    (void)snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    return readlink(link, path, sizeof path - 1) > 0 && path[0] == '/' && fails(call, path);
}

/* The assembler's names keep these clear of the C library's own declarations. */
#define STAND_IN(type, name, ...)                                                                  \
    __attribute__((visibility("default"))) type stand_in_##name(__VA_ARGS__) __asm__(#name);       \
    type stand_in_##name(__VA_ARGS__)
#define REAL(name) (__extension__(__typeof__(&stand_in_##name)) dlsym(RTLD_NEXT, #name))

STAND_IN(int, open64, const char *path, int flags, ...)
{
    bool creates = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = creates ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return creates && fails("create", path) ? -1 : REAL(open64)(path, flags, mode);
}

STAND_IN(ssize_t, write, int fd, const void *data, size_t size)
{
    return fails_on("write", fd) ? -1 : REAL(write)(fd, data, size);
}

STAND_IN(int, fsync, int fd)
{
    return fails_on("flush", fd) ? -1 : REAL(fsync)(fd);
}

STAND_IN(int, linkat, int from_fd, const char *from, int to_fd, const char *to, int flags)
{
    return fails("link", to) ? -1 : REAL(linkat)(from_fd, from, to_fd, to, flags);
}

STAND_IN(int, rename, const char *from, const char *to)
{
    return fails("rename", to) ? -1 : REAL(rename)(from, to);
}
