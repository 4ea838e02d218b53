#include "faults.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static Fault armed;
static int countdown;
static const char *struck;

void fault_arm(Fault fault, int call)
{
    armed = fault;
    countdown = call;
    struck = NULL;
}

const char *fault_disarm(void)
{
    countdown = 0;
    return struck;
}

static gboolean strikes(const char *call)
{
    if (countdown == 0 || --countdown > 0)
        return FALSE;
    struck = call;
    if (armed == FAULT_KILL || armed == FAULT_STOP)
        g_assert_cmpint(raise(armed == FAULT_KILL ? SIGKILL : SIGSTOP), ==, 0);
    errno = ENOSPC;
    return TRUE;
}

/* The linker's --wrap sets these names. */
#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type wrap_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                        \
    type wrap_##name(__VA_ARGS__)

WRAP(ssize_t, write, int fd, const void *data, size_t size)
{
    if (!strikes("write") || armed == FAULT_STOP)
        return real_write(fd, data, size);
    return armed == FAULT_SHORT ? real_write(fd, data, (size + 1) / 2) : -1;
}

static gboolean fails(const char *call)
{
    return strikes(call) && armed == FAULT_FULL_DISK;
}

WRAP(int, fsync, int fd)
{
    /* No test cuts the power, and a real flush is slow. */
    return fails("fsync") ? -1 : 0;
}

WRAP(int, linkat, int from_fd, const char *from, int to_fd, const char *to, int flags)
{
    return fails("linkat") ? -1 : real_linkat(from_fd, from, to_fd, to, flags);
}

WRAP(int, rename, const char *from, const char *to)
{
    return fails("rename") ? -1 : real_rename(from, to);
}
