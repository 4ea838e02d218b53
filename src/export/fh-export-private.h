/* What the files that make up an export job share. */
#pragma once

#include "fh-cast.h"
#include "fh-export-job.h"
#include "fh-project.h"

struct FhExportPrivate {
    FhNamer *file_names;
    double promised; /* the fraction at which the current pass will end */

    char *image_root;
    const char *ignoring_file;
    GHashTable *image_paths; /* an FhImage to one of `picture_paths` */
    GPtrArray *picture_paths;
    GPtrArray *sheets; /* NULL unless some are being painted */
    GThreadPool *painting;

    GPtrArray *losses;      /* of each kind, in the order in which the kinds came up */
    GHashTable *loss_texts; /* every message so far */

    FhSetup *setup;
    FhLevel *level;
    gboolean level_issues_listed;
    GHashTable *layer_rulings;  /* a layer's node to its FhRuling */
    FhCast *movers;             /* the walkers and platforms, which say what is a path */
    GHashTable *object_parts;   /* an FhObject to its FhPart */
    GHashTable *distinct_cells; /* an FhLayer to its GArray */
    FhProject *project;
    gboolean project_sought;
};

GPtrArray *fh_losses_new(void);

/* The job owns the name. */
const char *fh_export_picture_name(FhExport *job, const char *hint, const char *extension);
void fh_export_stage_picture(FhExport *job, GBytes *bytes, const char *name);

/* Waits for the sheets. TRUE if they are wanted and are staged, and the job was not cancelled. */
gboolean fh_export_finish_sheets(FhExport *job, gboolean wanted, GError **error);

/* fh_export_level(), without listing what keeps the preview from playing it. */
const FhLevel *fh_export_level_quietly(FhExport *job);
