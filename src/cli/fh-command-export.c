#include "fh-command.h"
#include "fh-format.h"

#include <glib/gi18n.h>

static char *format_name, *cell_format_name;

static const GOptionEntry options[] = {
    {"format", 0, 0, G_OPTION_ARG_STRING, &format_name,
     N_("What to write; by default it follows the extension of OUT"), N_("NAME")},
    {"layer-format", 0, 0, G_OPTION_ARG_STRING, &cell_format_name, N_("How to store the cells"),
     "csv|base64|gzip|zlib|zstd"},
    G_OPTION_ENTRY_NULL,
};

static const FhFormat *choose_format(const char *path)
{
    if (!format_name)
        return fh_format_for_path(path);
    for (const FhFormat *format = fh_formats; format->name; format++) {
        if (g_ascii_strcasecmp(format->name, format_name) == 0)
            return format;
    }
    return NULL;
}

static gboolean choose_cell_format(FhCellFormat *format)
{
    static const char *const names[] = {[FH_CELLS_CSV] = "csv",
                                        [FH_CELLS_BASE64] = "base64",
                                        [FH_CELLS_GZIP] = "gzip",
                                        [FH_CELLS_ZLIB] = "zlib",
                                        [FH_CELLS_ZSTD] = "zstd"};
    for (gsize i = 0; cell_format_name && i < G_N_ELEMENTS(names); i++) {
        if (names[i] && g_ascii_strcasecmp(names[i], cell_format_name) == 0) {
            *format = (FhCellFormat)i;
            return TRUE;
        }
    }
    return cell_format_name == NULL;
}

static FhExit run(const FhInvocation *invocation)
{
    const char *source = invocation->files[0], *target = invocation->files[1];
    const FhFormat *format = choose_format(target);
    FhWriteOptions write_options = {0};
    if (!format || !format->write)
        return fh_command_misused(&fh_command_export, _("“%s” is no format that can be written"),
                                  format_name ? format_name : target);
    if (!choose_cell_format(&write_options.cell_format))
        return fh_command_misused(&fh_command_export, _("“%s” is no layer format"),
                                  cell_format_name);

    g_autoptr(FhMap) map = fh_command_open(invocation, source);
    if (!map)
        return FH_EXIT_BAD_INPUT;
    g_autoptr(FhOutput) output = fh_output_new();
    g_autoptr(GError) error = NULL;
    fh_output_protect(output, source);
    if (!fh_map_write(map, format, target, &write_options, output, &error) ||
        !fh_output_commit(output, &error))
        return fh_command_fail(error);
    return FH_EXIT_FINE;
}

const FhCommand fh_command_export = {
    "export", N_("MAP OUT"), N_("Write a map in another format or place"), 2, 2, options, run,
};
