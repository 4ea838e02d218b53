/* What an exporter works with: the job's files, images, properties and settings, and its list of
 * losses. The job owns whatever is returned as const. */
#pragma once

#include "fh-export.h"
#include "fh-flat-layers.h"
#include "fh-level.h"
#include "fh-namer.h"
#include "fh-output.h"
#include "fh-progress.h"

typedef struct FhExportPrivate FhExportPrivate;

struct FhExport {
    const FhMap *map;
    const FhExporter *exporter;
    const FhExportOptions *options; /* never NULL; only while staging */
    char *path;                     /* as the user named it */
    char *folder;                   /* absolute */
    char *stem;                     /* the file's name without its extension */
    FhOutput *output;
    FhExportPrivate *internal;
};

/* ---- Files ---- */

/* The file that the user named. */
FhSink *fh_export_main_file(FhExport *job);

/* Another file, by its name in the same folder. */
FhSink *fh_export_file(FhExport *job, const char *name);

/* "STEM-hint.extension", safe as a file's name, and unlike that of any source or earlier call. */
char *fh_export_file_name(FhExport *job, const char *hint, const char *extension);

/* The nearest folder, from the job's upward, that has a file of this name; or NULL. */
char *fh_export_find_project(const FhExport *job, const char *marker);

/* ---- Images: each gives a path from the job's folder, with slashes ---- */

/* Images inside this absolute folder are referred to where they are. It starts as the job's. */
void fh_export_set_image_root(FhExport *job, const char *folder);

/* For an engine that does not see into hidden folders, nor into those that have a file of this
 * name: images there are copied too. `name` must outlive the job. */
void fh_export_set_ignoring_file(FhExport *job, const char *name);

/* The image as a PNG or JPEG file that an engine can load: itself, a copy, or a conversion with the
 * colour key applied. NULL if it is NULL, missing or damaged; the last two are listed as losses. */
const char *fh_export_image(FhExport *job, FhImage *image, const FhNode *place);

/* ---- Progress. Once it is cancelled, an exporter may skip any work: all of it is discarded. ----
 */

/* The next `units` of work take this share of what earlier passes have left. An exporter that
 * begins none has one, of fh_map_work(). Baking the level and finding shapes are passes too. */
void fh_export_begin_pass(FhExport *job, double share, double units);

/* FALSE once it is cancelled. */
gboolean fh_export_is_wanted(const FhExport *job);

/* The same, after counting some work. */
gboolean fh_export_advance(const FhExport *job, double units);

/* The walk, made to count `units` along its way, and to end when the job is cancelled. */
FhCellWalk fh_export_counted(const FhExport *job, FhCellWalk walk, double units);

/* Such a walk over a tile layer, which counts its fh_layer_work(). */
FhCellWalk fh_export_walk(const FhExport *job, const FhLayer *layer);

/* ---- Losses ---- */

/* Names something that the target cannot hold, and what to do. `place` gives the file and line, and
 * is the map for NULL. Calls with one `format` are alike; a repeated message is listed once. */
void fh_export_lose(FhExport *job, const FhNode *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Names a cell whose tile is in no tileset. */
void fh_export_lose_tile(FhExport *job, const FhLayer *layer, int x, int y);

/* Lists a message that has its place already. */
void fh_export_lose_text(FhExport *job, const char *message);

/* ---- What the map means; each is worked out when first asked for ---- */

/* Values that it refuses are listed as losses. A bad override has stopped the job before now. */
const FhSetup *fh_export_setup(FhExport *job);

/* The world that the preview plays, with its collision baked into cells. If the job is cancelled
 * first, it is all zeros. */
const FhLevel *fh_export_level(FhExport *job);

/* fh_layer_distinct_cells() of a tile layer. */
const GArray *fh_export_distinct_cells(FhExport *job, const FhLayer *layer);

/* The <property> nodes that count for a map, layer, tileset, <tile>, object or class value, sorted
 * by name: its own, over its template's and its tile's, over the defaults of its class in the
 * nearest Tiled project. `owner` may be NULL. */
GPtrArray *fh_export_properties(FhExport *job, const FhNode *owner);

/* A property's or item's value. That of a file leads there from the job's folder. */
char *fh_export_property_value(FhExport *job, const FhNode *property);
