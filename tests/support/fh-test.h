/* What every C test program shares: self-registering tests, main(), and scratch files. */
#pragma once

#include <glib.h>

void fh_test_register(const char *file, const char *name, GTestFunc run);

/* Defines a test, named /<file>/<name>. */
#define FH_TEST(name)                                                                              \
    static void test_##name(void);                                                                 \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        fh_test_register(__FILE__, #name, test_##name);                                            \
    }                                                                                              \
    static void test_##name(void)

/* A path in a folder of the running test's own, which is removed when the test ends. */
char *fh_test_path(const char *name);

/* Writes `text` to fh_test_path(name), making its folders, and returns that path. */
char *fh_test_write(const char *name, const char *text);

/* The whole of a file that must exist. */
char *fh_test_read(const char *path);

/* A path under FOOTHOLD_CORPUS. When that is unset, marks the test as skipped and returns NULL. */
char *fh_test_corpus_path(const char *relative);
