#include "fh-recovery-folder.h"

#include <glib/gstdio.h>
#include <string.h>

char *fh_recovery_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "foothold", "recovery", NULL);
}

GHashTable *fh_recovery_list_folder(void)
{
    GHashTable *names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    g_autofree char *folder = fh_recovery_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        const char *suffix = strstr(name, FH_RECOVERY_SUFFIX),
                   *rest = suffix ? suffix + strlen(FH_RECOVERY_SUFFIX) : NULL;
        if (!rest)
            continue;
        g_autofree char *first = g_strndup(name, rest - name);
        if (!g_hash_table_contains(names, first))
            g_hash_table_insert(names, g_strdup(first), g_ptr_array_new_with_free_func(g_free));
        if (strlen(rest) == strlen(".XXXXXX"))
            g_ptr_array_add(g_hash_table_lookup(names, first),
                            g_build_filename(folder, name, NULL));
    }
    return names;
}

/* It is there from a start after a crash until the user has got as far as saving or closing. */
static char *retry_mark(void)
{
    return g_build_filename(g_get_user_state_dir(), "foothold", "retrying", NULL);
}

void fh_recovery_note_good_run(void)
{
    g_autofree char *mark = retry_mark();
    g_unlink(mark);
}

gboolean fh_recovery_take_retry(void)
{
    g_autofree char *mark = retry_mark();
    if (g_file_test(mark, G_FILE_TEST_EXISTS))
        return FALSE;
    g_file_set_contents(mark, "", 0, NULL);
    return TRUE;
}
