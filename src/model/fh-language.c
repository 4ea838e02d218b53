#include "fh-language.h"

#include "fh-file-path.h"

#include <glib/gi18n.h>
#include <locale.h>

static gboolean has_users_language(const char *folder)
{
    for (const char *const *name = g_get_language_names(); *name; name++) {
        g_autofree char *path =
            g_build_filename(folder, *name, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return TRUE;
    }
    return FALSE;
}

static char *find_catalogues(void)
{
    static const char *const folders[] = {"../share/locale", "../../po"};
    g_autofree char *beside = fh_program_folder();
    for (gsize i = 0; beside && i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = g_build_filename(beside, folders[i], NULL);
        if (has_users_language(folder))
            return g_steal_pointer(&folder);
    }
    return g_strdup(FH_LOCALE_DIR);
}

void fh_language_init(void)
{
    setlocale(LC_ALL, "");
    g_autofree char *folder = find_catalogues();
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

void fh_language_use_english(void)
{
    setlocale(LC_MESSAGES, "C");
    setlocale(LC_NUMERIC, "C");
}
