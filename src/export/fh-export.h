/* Exporting a map. One table of exporters drives the dialog, the CLI and the tests.
 *
 * An export has two steps, so that what the target cannot hold can be shown between them: staging
 * does all the work and replaces no file, and the commit puts every file in place. */
#pragma once

#include "fh-cell-codec.h"

typedef struct FhExport FhExport;

/* The FhExportOptions that only some formats take. */
enum {
    FH_TAKES_CELL_FORMAT = 1 << 0,
    FH_TAKES_WORLD = 1 << 1,
    FH_TAKES_NO_FLIPS = 1 << 2,
    FH_TAKES_SCALE = 1 << 3,
};

typedef struct {
    const char *name;       /* "godot4" */
    const char *title;      /* for dialogs; untranslated */
    const char *extensions; /* "tmj json"; the first is for new files */
    guint takes;
    gboolean (*write)(FhExport *job, GError **error);
} FhExporter;

/* Ends with a NULL name. Of several with one extension, the first is the default. */
extern const FhExporter fh_exporters[];

/* Both ignore letter case, and give NULL if there is none. */
const FhExporter *fh_exporter_named(const char *name);
const FhExporter *fh_exporter_for_path(const char *path);

/* "level.tscn" for the map "maps/level.tmx", or for NULL a general name. */
char *fh_exporter_file_name(const FhExporter *exporter, const char *map_path);

/* All of it may be left 0. */
typedef struct {
    FhCellFormat cell_format; /* tmx and tmj */
    gboolean with_world;      /* c: also the world and settings for the collision core */
    gboolean without_flips;   /* csv: plain tile ids */
    double scale;             /* png; 0 is 1 */
    GStrv overrides;          /* "KEY=VALUE" for each setting to override */
    GStrv protected_files;    /* beyond the map's own, such as the file that it was imported from */
    GCancellable *cancellable;
} FhExportOptions;

/* On any thread; it only reads the map, which must outlive the job. `options` may be NULL. */
FhExport *fh_export_stage(const FhMap *map, const FhExporter *exporter, const char *path,
                          const FhExportOptions *options, GError **error);

/* What the target cannot hold, each as "file:line: ...". Of many alike, the first few are listed
 * and the rest are counted. */
GStrv fh_export_losses(const FhExport *job);

/* Fails, and replaces nothing, rather than replace the map or a file that it is read from. */
gboolean fh_export_commit(FhExport *job, GError **error);

/* Removes whatever is staged and not committed. */
void fh_export_free(FhExport *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhExport, fh_export_free)
