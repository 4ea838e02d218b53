#include "faults.h"
#include "maps.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static gboolean replace(const char *path, const char *text, GError **error)
{
    g_autoptr(FhOutput) output = fh_output_new();
    fh_sink_text(fh_output_file(output, path), text);
    return fh_output_commit(output, error);
}

static void assert_refused(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(replace(path, "new", &error));
    g_assert_error(error, FH_ERROR, FH_ERROR_WRITE);
    g_assert_true(g_str_has_prefix(error->message, path));
    g_assert_nonnull(strstr(error->message, cause));
}

FH_TEST(keeps_permissions)
{
    g_autofree char *path = fh_test_write("out/a", "old");
    g_assert_no_errno(chmod(path, 0640));
    g_assert_true(replace(path, "new", NULL));
    struct stat status;
    g_assert_no_errno(stat(path, &status));
    g_assert_cmpint(status.st_mode & 07777, ==, 0640);
    assert_file(path, "new");
    g_assert_cmpuint(count_beside(path), ==, 1);
}

FH_TEST(a_new_file_follows_the_umask)
{
    g_autofree char *path = fh_test_path("a");
    mode_t before = umask(027);
    g_assert_true(replace(path, "", NULL));
    umask(before);
    struct stat status;
    g_assert_no_errno(stat(path, &status));
    g_assert_cmpint(status.st_mode & 07777, ==, 0640);
}

FH_TEST(follows_links_even_to_nothing)
{
    g_autofree char *real = fh_test_path("real/a"), *link = fh_test_path("links/a");
    g_assert_no_errno(symlink("../real/a", link));
    for (int round = 0; round < 2; round++) {
        g_assert_true(replace(link, round ? "second" : "first", NULL));
        g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
        assert_file(real, round ? "second" : "first");
    }
}

FH_TEST(refuses_what_it_must_not_replace)
{
    g_autofree char *locked = fh_test_write("out/locked", "old"), *pipe = fh_test_path("out/pipe");
    g_autofree char *loop = fh_test_path("out/loop"), *folder = g_path_get_dirname(pipe);
    g_autofree char *nowhere = g_build_filename(folder, "no", "a", NULL);
    g_assert_no_errno(chmod(locked, 0444));
    g_assert_no_errno(mkfifo(pipe, 0600));
    g_assert_no_errno(symlink("loop", loop));
    assert_refused(locked, "read-only");
    assert_refused(pipe, "ordinary file");
    assert_refused(folder, "ordinary file");
    assert_refused(loop, "cannot be written");
    assert_refused(nowhere, "make its folder");
    assert_file(locked, "old");
    g_assert_cmpuint(count_beside(locked), ==, 3);
}

FH_TEST(protects_a_file_under_any_name)
{
    g_autofree char *path = fh_test_write("a", "old"), *link = fh_test_path("b");
    g_assert_no_errno(symlink("a", link));
    g_autoptr(FhOutput) output = fh_output_new();
    fh_sink_text(fh_output_file(output, link), "new");
    fh_output_protect(output, path);
    g_assert_false(fh_output_commit(output, NULL));
    assert_file(path, "old");
}

FH_TEST(cancelling_replaces_nothing)
{
    g_autofree char *path = fh_test_write("out/a", "old");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    FhOutput *output = fh_output_new();
    fh_output_set_cancellable(output, cancellable);
    FhSink *sink = fh_output_file(output, path);
    fh_sink_text(sink, "new");
    g_assert_true(fh_sink_flush(sink));
    g_cancellable_cancel(cancellable);
    g_assert_false(fh_output_commit(output, &error));
    g_assert_error(error, FH_ERROR, FH_ERROR_CANCELLED);
    fh_output_free(output);
    assert_file(path, "old");
    g_assert_cmpuint(count_beside(path), ==, 1);
}

FH_TEST(commits_more_files_than_may_be_open)
{
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_NOFILE, &usual));
    g_assert_no_errno(setrlimit(RLIMIT_NOFILE, &(struct rlimit){100, usual.rlim_max}));
    g_autoptr(FhOutput) output = fh_output_new();
    const int count = 150;
    for (int i = 0; i < count; i++) {
        g_autofree char *path = fh_test_path(fh_number_text(i).text);
        fh_sink_number(fh_output_file(output, path), i);
    }
    g_assert_true(fh_output_commit(output, NULL));
    g_assert_no_errno(setrlimit(RLIMIT_NOFILE, &usual));
    for (int i = 0; i < count; i++) {
        g_autofree char *path = fh_test_path(fh_number_text(i).text);
        g_autofree char *text = fh_test_read(path);
        g_assert_cmpint(g_ascii_strtoll(text, NULL, 10), ==, i);
    }
}

FH_TEST(spells_gids_of_every_length)
{
    static const guint32 gids[] = {0,         9,          10,          99,         100,
                                   999,       1000,       10001,       999999,     1000000,
                                   536870913, 1000000000, 2147483649U, G_MAXUINT32};
    FhSink *sink = fh_sink_new_memory();
    fh_sink_gids(sink, gids, G_N_ELEMENTS(gids), ", ");
    g_autoptr(GBytes) bytes = fh_sink_free_to_bytes(sink);
    g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==,
                    "0, 9, 10, 99, 100, 999, 1000, 10001, 999999, 1000000, 536870913, 1000000000, "
                    "2147483649, 4294967295");
}

/* Three files that change together. Each takes several writes. */
static const char *const names[] = {"set/a", "set/b", "set/c"};

static char *new_text(void)
{
    return g_strnfill(300000, 'n');
}

static void reset_set(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        overwrite(names[i], "old");
}

static gboolean replace_set(GError **error)
{
    g_autoptr(FhOutput) output = fh_output_new();
    g_autofree char *text = new_text();
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = fh_test_path(names[i]);
        FhSink *sink = fh_output_file(output, path);
        fh_sink_write(sink, text, 10);
        fh_sink_text(sink, text + 10);
    }
    return fh_output_commit(output, error);
}

/* Fails unless each file is whole. */
static guint count_new(void)
{
    g_autofree char *text = new_text();
    guint count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = fh_test_path(names[i]), *found = fh_test_read(path);
        g_assert_true(g_str_equal(found, "old") || g_str_equal(found, text));
        count += !g_str_equal(found, "old");
    }
    return count;
}

static guint finish_interrupted(void)
{
    g_auto(GStrv) replaced = fh_output_finish_interrupted();
    return g_strv_length(replaced);
}

static void assert_settles_as_a_set(void)
{
    guint before = count_new(), finished = finish_interrupted();
    g_assert_cmpuint(count_new(), ==, before + finished);
    g_assert_true(before + finished == 0 || before + finished == G_N_ELEMENTS(names));
    g_assert_cmpuint(finish_interrupted(), ==, 0);
}

FH_TEST(survives_each_call_failing)
{
    g_autofree char *first = fh_test_path(names[0]);
    g_autoptr(GHashTable) reported = g_hash_table_new(g_str_hash, g_str_equal);
    const char *struck = "";
    for (int call = 1; struck; call++) {
        g_autoptr(GError) error = NULL;
        reset_set();
        fault_arm(FAULT_FULL_DISK, call);
        gboolean saved = replace_set(&error);
        struck = fault_disarm();
        g_assert_cmpint(saved, ==, count_new() == G_N_ELEMENTS(names));
        if (!saved) {
            g_assert_nonnull(strstr(error->message, "free some space"));
            g_hash_table_add(reported, (gpointer)struck);
        }
        assert_settles_as_a_set();
        g_assert_cmpuint(count_beside(first), ==, G_N_ELEMENTS(names));
    }
    g_assert_true(g_hash_table_contains(reported, "write"));
    g_assert_true(g_hash_table_contains(reported, "fsync"));
    g_assert_true(g_hash_table_contains(reported, "rename"));
}

FH_TEST(completes_short_writes)
{
    const char *struck = "";
    for (int call = 1; struck; call++) {
        reset_set();
        fault_arm(FAULT_SHORT, call);
        g_assert_true(replace_set(NULL));
        struck = fault_disarm();
        g_assert_cmpuint(count_new(), ==, G_N_ELEMENTS(names));
    }
}

/* Replaces the set in a child. Returns the child if the fault struck it, else 0. */
static pid_t replace_in_child(Fault fault, int call)
{
    reset_set();
    pid_t child = fork();
    if (child == 0) {
        fault_arm(fault, call);
        _exit(!replace_set(NULL));
    }
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, WUNTRACED), ==, child);
    g_assert_true(!WIFEXITED(status) || WEXITSTATUS(status) == 0);
    return WIFEXITED(status) ? 0 : child;
}

FH_TEST(survives_a_kill_before_each_call)
{
    int half_done = 0;
    for (int call = 1; replace_in_child(FAULT_KILL, call); call++) {
        half_done += count_new() % G_N_ELEMENTS(names) != 0;
        assert_settles_as_a_set();
    }
    g_assert_cmpint(half_done, ==, 2);
}

FH_TEST(leaves_a_running_commit_alone)
{
    pid_t child = 0;
    for (int call = 1; (child = replace_in_child(FAULT_STOP, call)); call++) {
        guint finished = finish_interrupted();
        int status = 0;
        g_assert_no_errno(kill(child, SIGCONT));
        g_assert_cmpint(waitpid(child, &status, 0), ==, child);
        g_assert_cmpint(status, ==, 0);
        g_assert_cmpuint(finished, ==, 0);
    }
}

FH_TEST(finishing_keeps_a_later_change)
{
    for (int call = 1; replace_in_child(FAULT_KILL, call) && count_new() < 2; call++)
        finish_interrupted();
    overwrite(names[2], "changed since");
    g_autofree char *last = fh_test_path(names[2]);
    g_autofree char *kept = g_strconcat(last, ".interrupted", NULL), *text = new_text();
    g_assert_cmpuint(finish_interrupted(), ==, 1);
    assert_file(last, "changed since");
    assert_file(kept, text);
}
