#include "fh-export-private.h"
#include "fh-file-path.h"
#include "fh-file.h"

#include <glib/gi18n-lib.h>

enum {
    BAKING_MICROSECONDS = 20000 /* between two looks at whether to go on */
};

const FhExporter *fh_exporter_named(const char *name)
{
    for (const FhExporter *exporter = fh_exporters; exporter->name; exporter++)
        if (g_ascii_strcasecmp(exporter->name, name) == 0)
            return exporter;
    return NULL;
}

const FhExporter *fh_exporter_for_path(const char *path)
{
    for (const FhExporter *exporter = fh_exporters; exporter->name; exporter++) {
        if (fh_path_has_extension(path, exporter->extensions))
            return exporter;
    }
    return NULL;
}

char *fh_exporter_file_name(const FhExporter *exporter, const char *map_path)
{
    g_autofree char *stem = fh_path_stem(map_path ? map_path : "level");
    return g_strdup_printf("%s.%.*s", stem, (int)strcspn(exporter->extensions, " "),
                           exporter->extensions);
}

/* The job's own files take other names than these, and fail if the user's is one of them. */
static void protect(FhExport *job, GStrv paths)
{
    for (GStrv path = paths; path && *path; path++) {
        g_autofree char *name = g_path_get_basename(*path);
        fh_output_protect(job->output, *path);
        fh_namer_reserve(job->internal->file_names, name);
    }
}

static FhExport *job_new(const FhMap *map, const FhExporter *exporter, const char *path,
                         const FhExportOptions *options)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    FhExport *job = g_new(FhExport, 1);
    *job = (FhExport){.map = map,
                      .exporter = exporter,
                      .options = options,
                      .path = g_strdup(path),
                      .folder = g_canonicalize_filename(folder, NULL),
                      .stem = fh_path_stem(path),
                      .output = fh_output_new(),
                      .internal = g_new(FhExportPrivate, 1)};
    *job->internal = (FhExportPrivate){
        .file_names = fh_namer_new(FH_NAMES_FILES),
        .image_root = g_strdup(job->folder),
        .image_paths = g_hash_table_new(NULL, NULL),
        .picture_paths = g_ptr_array_new_with_free_func(g_free),
        .layer_rulings = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .object_parts = g_hash_table_new(NULL, NULL),
        .distinct_cells = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        .losses = fh_losses_new(),
        .loss_texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};

    g_auto(GStrv) sources = fh_map_source_files(map);
    protect(job, sources);
    protect(job, options->protected_files);
    fh_namer_reserve(job->internal->file_names, name);
    fh_output_set_cancellable(job->output, options->cancellable);
    if (options->cancellable)
        fh_progress_begin_step(options->cancellable, 0, FH_PROGRESS_WRITTEN, fh_map_work(map));
    return job;
}

void fh_export_free(FhExport *job)
{
    if (!job)
        return;
    FhExportPrivate *internal = job->internal;
    fh_namer_free(internal->file_names);
    g_free(internal->image_root);
    g_hash_table_unref(internal->image_paths);
    g_ptr_array_unref(internal->picture_paths);
    g_hash_table_unref(internal->layer_rulings);
    g_hash_table_unref(internal->object_parts);
    g_hash_table_unref(internal->distinct_cells);
    g_ptr_array_unref(internal->losses);
    g_hash_table_unref(internal->loss_texts);
    g_clear_pointer(&internal->setup, fh_setup_free);
    g_clear_pointer(&internal->level, fh_level_unref);
    g_clear_pointer(&internal->movers, fh_cast_unref);
    g_clear_pointer(&internal->project, fh_project_free);
    g_free(internal);
    fh_output_free(job->output);
    g_free(job->path);
    g_free(job->folder);
    g_free(job->stem);
    g_free(job);
}

/* Refuses the issues that the map does not have without its overrides. */
static gboolean check_overrides(const FhMap *map, GStrv overrides, GError **error)
{
    if (!overrides)
        return TRUE;
    g_autoptr(FhSetup) plain = fh_setup_read(map, NULL);
    g_autoptr(FhSetup) changed = fh_setup_read(map, overrides);
    return changed->issues->len <= plain->issues->len ||
           fh_fail(error, FH_ERROR_USAGE, NULL, 0, "%s",
                   g_array_index(changed->issues, FhIssue, plain->issues->len).message);
}

/* Before any file is staged, so that the message names the user's file and not an image's. */
static gboolean check_folder(const FhExport *job, GError **error)
{
    return g_file_test(job->folder, G_FILE_TEST_IS_DIR) ||
           fh_fail(error, FH_ERROR_USAGE, job->path, 0,
                   _("cannot be written, as its folder is missing; make its folder first"));
}

FhExport *fh_export_stage(const FhMap *map, const FhExporter *exporter, const char *path,
                          const FhExportOptions *options, GError **error)
{
    static const FhExportOptions defaults;
    g_autoptr(FhExport) job = job_new(map, exporter, path, options ? options : &defaults);
    if (!check_folder(job, error) || !check_overrides(map, job->options->overrides, error) ||
        !fh_export_finish_sheets(job, exporter->write(job, error), error))
        return NULL;
    fh_progress_begin_step(job->options->cancellable, FH_PROGRESS_WRITTEN, FH_PROGRESS_WRITTEN, 0);
    job->options = NULL;
    return g_steal_pointer(&job);
}

gboolean fh_export_commit(FhExport *job, GError **error)
{
    return fh_output_commit(job->output, error);
}

FhSink *fh_export_main_file(FhExport *job)
{
    return fh_output_file(job->output, job->path);
}

FhSink *fh_export_file(FhExport *job, const char *name)
{
    g_autofree char *path = g_build_filename(job->folder, name, NULL);
    return fh_output_file(job->output, path);
}

char *fh_export_file_name(FhExport *job, const char *hint, const char *extension)
{
    g_autofree char *wanted = g_strconcat(job->stem, "-", hint, NULL);
    g_autofree char *ending = g_strconcat(".", extension, NULL);
    return g_strdup(fh_namer_take_with_ending(job->internal->file_names, wanted, ending));
}

char *fh_export_find_project(const FhExport *job, const char *marker)
{
    g_autofree char *folder = g_strdup(job->folder);
    for (;;) {
        g_autofree char *path = g_build_filename(folder, marker, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&folder);
        g_autofree char *inner = g_steal_pointer(&folder);
        folder = g_path_get_dirname(inner);
        if (g_str_equal(folder, inner))
            return NULL;
    }
}

static void lose_issues(FhExport *job, const GArray *issues)
{
    for (guint i = 0; issues && i < issues->len; i++)
        fh_export_lose_text(job, g_array_index(issues, FhIssue, i).message);
}

const FhSetup *fh_export_setup(FhExport *job)
{
    if (!job->internal->setup) {
        job->internal->setup = fh_setup_read(job->map, job->options->overrides);
        lose_issues(job, job->internal->setup->issues);
    }
    return job->internal->setup;
}

const GArray *fh_export_distinct_cells(FhExport *job, const FhLayer *layer)
{
    GHashTable *known = job->internal->distinct_cells;
    if (!g_hash_table_contains(known, layer))
        g_hash_table_insert(known, (gpointer)layer, fh_layer_distinct_cells(job->map, layer));
    return g_hash_table_lookup(known, layer);
}

const FhLevel *fh_export_level_quietly(FhExport *job)
{
    static const FhLevel abandoned;
    if (job->internal->level)
        return job->internal->level;
    fh_export_begin_pass(job, 0.1, 0);
    g_autoptr(FhBuilder) builder = fh_builder_new_unwatching(job->map, job->options->overrides);
    do {
        if (!fh_export_is_wanted(job))
            return &abandoned;
    } while (!fh_builder_catch_up(builder, g_get_monotonic_time() + BAKING_MICROSECONDS));
    return job->internal->level = fh_level_ref(fh_builder_level(builder));
}

const FhLevel *fh_export_level(FhExport *job)
{
    const FhLevel *level = fh_export_level_quietly(job);
    if (!job->internal->level_issues_listed)
        lose_issues(job, level->issues);
    job->internal->level_issues_listed = TRUE;
    return level;
}
