#include "fh-command.h"
#include "fh-export.h"
#include "fh-format.h"

#include <errno.h>
#include <glib/gi18n.h>

static char *format_name, *cell_format_name;
static gboolean with_world, without_flips;

static const GOptionEntry options[] = {
    {"format", 0, 0, G_OPTION_ARG_STRING, &format_name,
     N_("What to write; by default it follows the extension of OUT"), N_("NAME")},
    {"layer-format", 0, 0, G_OPTION_ARG_STRING, &cell_format_name,
     N_("For tmx and tmj: how to store the cells"), "csv|base64|gzip|zlib|zstd"},
    {"world", 0, 0, G_OPTION_ARG_NONE, &with_world,
     N_("For c: add the world and settings for the collision core"), NULL},
    {"no-flips", 0, 0, G_OPTION_ARG_NONE, &without_flips, N_("For csv: write plain tile ids"),
     NULL},
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    const FhInvocation *invocation;
    const FhExporter *exporter;
    FhExportOptions options;
} Request;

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

static FhExit refuse_format(const char *target)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const FhExporter *exporter = fh_exporters; exporter->name; exporter++)
        g_string_append_printf(names, names->len ? ", %s" : "%s", exporter->name);
    if (format_name)
        return fh_command_misused(&fh_command_export,
                                  _("“%s” is no format that can be written; use one of %s"),
                                  format_name, names->str);
    return fh_command_misused(&fh_command_export,
                              _("“%s” names no format; add --format with one of %s"), target,
                              names->str);
}

/* The first option that was given and that this format does not take, or NULL. */
static const char *find_idle_option(const FhExporter *exporter)
{
    if (cell_format_name && !(exporter->takes & FH_TAKES_CELL_FORMAT))
        return "--layer-format";
    if (with_world && !(exporter->takes & FH_TAKES_WORLD))
        return "--world";
    return without_flips && !(exporter->takes & FH_TAKES_NO_FLIPS) ? "--no-flips" : NULL;
}

static FhExit export_map(const Request *request, guint index, const char *target)
{
    const FhInvocation *invocation = request->invocation;
    double share = 1.0 / (invocation->file_count - 1);
    double opened = (index + FH_OPENING_SHARE) * share;
    const FhMap *map =
        fh_command_open(invocation, invocation->files[index], fh_meter_part(index * share, opened));
    if (!map)
        return FH_EXIT_BAD_INPUT;
    FhExportOptions exporting = request->options;
    exporting.cancellable = fh_meter_part(opened, (index + 1) * share);
    g_autoptr(GError) error = NULL;
    g_autoptr(FhExport) job = fh_export_stage(map, request->exporter, target, &exporting, &error);
    if (!job)
        return fh_command_fail(error);
    g_auto(GStrv) losses = fh_export_losses(job);
    for (GStrv loss = losses; *loss; loss++)
        g_printerr("%s\n", *loss);
    return fh_export_commit(job, &error) ? FH_EXIT_FINE : fh_command_fail(error);
}

/* The maps, and with several of them all their sources, which no other's export may replace. */
static GStrv files_to_protect(const FhInvocation *invocation)
{
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint count = invocation->file_count - 1;
    for (guint i = 0; i < count; i++) {
        g_hash_table_add(files, g_strdup(invocation->files[i]));
        FhReadOptions reading = {.level = invocation->level};
        g_autoptr(FhMap) map = count > 1 ? fh_map_open(invocation->files[i], &reading, NULL) : NULL;
        g_autofree GStrv sources = map ? fh_map_source_files(map) : NULL;
        for (GStrv source = sources; source && *source; source++)
            g_hash_table_add(files, *source);
    }
    GStrv paths = (GStrv)g_hash_table_get_keys_as_array(files, NULL);
    g_hash_table_steal_all(files);
    return paths;
}

/* Every map is tried, whether or not those before it went well. */
static FhExit export_into_folder(const Request *request, GStrv maps, guint count,
                                 const char *folder)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < count; i++) {
        g_autofree char *name = fh_exporter_file_name(request->exporter, maps[i]);
        char *target = g_build_filename(folder, name, NULL);
        g_ptr_array_add(targets, target);
        const char *rival = g_hash_table_lookup(taken, target);
        if (rival)
            return fh_command_misused(&fh_command_export,
                                      _("“%s” and “%s” would both become “%s”; export them into "
                                        "different folders"),
                                      rival, maps[i], target);
        g_hash_table_insert(taken, target, maps[i]);
    }
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        g_printerr(_("%s: the folder cannot be made (%s); name another\n"), folder,
                   g_strerror(errno));
        return FH_EXIT_BAD_INPUT;
    }
    FhExit status = FH_EXIT_FINE;
    for (guint i = 0; i < count; i++)
        if (export_map(request, i, targets->pdata[i]) != FH_EXIT_FINE)
            status = FH_EXIT_BAD_INPUT;
    return status;
}

static FhExit run(const FhInvocation *invocation)
{
    guint count = invocation->file_count - 1;
    const char *target = invocation->files[count];
    gboolean is_folder = g_str_has_suffix(target, "/") || g_file_test(target, G_FILE_TEST_IS_DIR);
    if (count > 1 && !is_folder && fh_exporter_for_path(target))
        return fh_command_misused(
            &fh_command_export, _("with several maps the last argument must be a folder, not “%s”"),
            target);
    is_folder |= count > 1;
    Request request = {invocation,
                       format_name ? fh_exporter_named(format_name)
                       : is_folder ? NULL
                                   : fh_exporter_for_path(target),
                       {.with_world = with_world,
                        .without_flips = without_flips,
                        .overrides = invocation->overrides}};
    if (!request.exporter)
        return refuse_format(target);
    if (!choose_cell_format(&request.options.cell_format))
        return fh_command_misused(&fh_command_export, _("“%s” is no layer format"),
                                  cell_format_name);
    const char *idle = find_idle_option(request.exporter);
    if (idle)
        return fh_command_misused(&fh_command_export, _("the format %s does not take %s"),
                                  request.exporter->name, idle);

    g_auto(GStrv) protected = files_to_protect(invocation);
    request.options.protected_files = protected;
    return is_folder ? export_into_folder(&request, invocation->files, count, target)
                     : export_map(&request, 0, target);
}

const FhCommand fh_command_export = {
    "export", N_("MAP… OUT"), N_("Write a map in another format, or many into a folder"),
    2,        G_MAXUINT,      options,
    run,
};
