#include "fh-test.h"

#include <string.h>

typedef struct {
    char *path;
    GTestFunc run;
} Test;

static GSList *tests;

void fh_test_register(const char *file, const char *name, GTestFunc run)
{
    g_autofree char *suite = g_path_get_basename(file);
    *strrchr(suite, '.') = '\0';

    Test *test = g_new(Test, 1);
    *test = (Test){g_strdup_printf("/%s/%s", suite, name), run};
    tests = g_slist_append(tests, test);
}

char *fh_test_path(const char *name)
{
    char *path = g_build_filename(g_get_home_dir(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return path;
}

char *fh_test_write(const char *name, const char *text)
{
    char *path = fh_test_path(name);
    g_assert_true(
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
    return path;
}

char *fh_test_read(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

char *fh_test_corpus_path(const char *relative)
{
    const char *corpus = g_getenv("FOOTHOLD_CORPUS");
    if (!corpus) {
        g_test_skip("FOOTHOLD_CORPUS is not set");
        return NULL;
    }
    return g_build_filename(corpus, relative, NULL);
}

/* GLib never frees the names of a test's folders. Keeping them spares a false report of leaks. */
static void keep_folder_names(void)
{
    static GPtrArray *kept;
    gconstpointer names[] = {g_get_home_dir(),         g_get_user_cache_dir(),
                             g_get_user_config_dir(),  g_get_user_data_dir(),
                             g_get_user_state_dir(),   g_get_user_runtime_dir(),
                             g_get_system_data_dirs(), g_get_system_config_dirs()};
    kept = kept ? kept : g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(kept, (gpointer)names[i]);
}

static void run_test(gconstpointer test)
{
    keep_folder_names();
    ((const Test *)test)->run();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (const GSList *link = tests; link; link = link->next) {
        const Test *test = link->data;
        g_test_add_data_func(test->path, test, run_test);
    }
    return g_test_run();
}
