/* How a map was last exported. It is remembered among the user's own files, and not in the map:
 * exporting is no edit, and a map from someone else must not decide what Ctrl+E overwrites. */
#pragma once

#include "fh-export.h"

typedef struct {
    const FhExporter *exporter;
    char *target; /* NULL until the map has been exported */
    FhCellFormat cell_format;
    gboolean with_world, without_flips;
    int percent;
    gboolean on_save;
    guint accepted_losses; /* a hash of those that the user has seen, or 0 */
} FhExportChoice;

/* The defaults if `map_path` is NULL or was never exported. */
FhExportChoice fh_export_choice_recall(const char *map_path);
void fh_export_choice_remember(const FhExportChoice *choice, const char *map_path);

FhExportChoice fh_export_choice_copy(const FhExportChoice *choice);
void fh_export_choice_clear(FhExportChoice *choice);
