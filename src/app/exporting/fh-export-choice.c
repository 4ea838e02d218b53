#include "fh-export-choice.h"

static char *memory_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "foothold", "exports.ini", NULL);
}

static GKeyFile *load_memory(void)
{
    g_autofree char *path = memory_path();
    GKeyFile *memory = g_key_file_new();
    g_key_file_load_from_file(memory, path, G_KEY_FILE_NONE, NULL);
    return memory;
}

/* Paths need not be UTF-8, and may hold brackets. */
static char *escape(const char *path)
{
    return g_uri_escape_string(path, "/", FALSE);
}

FhExportChoice fh_export_choice_recall(const char *map_path)
{
    FhExportChoice choice = {.exporter = fh_exporter_named("godot4"), .percent = 100};
    if (!map_path)
        return choice;
    g_autoptr(GKeyFile) memory = load_memory();
    g_autofree char *group = escape(map_path);
    g_autofree char *format = g_key_file_get_string(memory, group, "format", NULL);
    g_autofree char *target = g_key_file_get_string(memory, group, "target", NULL);
    if (!format || !target || !fh_exporter_named(format))
        return choice;

    int cell_format = g_key_file_get_integer(memory, group, "cell-format", NULL);
    int percent = g_key_file_get_integer(memory, group, "percent", NULL);
    return (FhExportChoice){
        fh_exporter_named(format),
        g_uri_unescape_string(target, NULL),
        (FhCellFormat)CLAMP(cell_format, FH_CELLS_AS_READ, FH_CELLS_ZSTD),
        g_key_file_get_boolean(memory, group, "with-world", NULL),
        g_key_file_get_boolean(memory, group, "without-flips", NULL),
        MAX(percent, 1),
        g_key_file_get_boolean(memory, group, "on-save", NULL),
        (guint)g_key_file_get_uint64(memory, group, "accepted-losses", NULL),
    };
}

void fh_export_choice_remember(const FhExportChoice *choice, const char *map_path)
{
    g_autoptr(GKeyFile) memory = load_memory();
    g_autofree char *group = escape(map_path);
    g_autofree char *target = escape(choice->target);
    g_key_file_set_string(memory, group, "format", choice->exporter->name);
    g_key_file_set_string(memory, group, "target", target);
    g_key_file_set_integer(memory, group, "cell-format", (int)choice->cell_format);
    g_key_file_set_boolean(memory, group, "with-world", choice->with_world);
    g_key_file_set_boolean(memory, group, "without-flips", choice->without_flips);
    g_key_file_set_integer(memory, group, "percent", choice->percent);
    g_key_file_set_boolean(memory, group, "on-save", choice->on_save);
    g_key_file_set_uint64(memory, group, "accepted-losses", choice->accepted_losses);

    /* If this fails, the dialog only asks again the next time that the map is opened. */
    g_autofree char *path = memory_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(memory, path, NULL);
}

FhExportChoice fh_export_choice_copy(const FhExportChoice *choice)
{
    FhExportChoice copy = *choice;
    copy.target = g_strdup(choice->target);
    return copy;
}

void fh_export_choice_clear(FhExportChoice *choice)
{
    g_clear_pointer(&choice->target, g_free);
}
