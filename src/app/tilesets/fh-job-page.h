/* What the tileset editor's pages are built on: the editor, the sheet that they share, and a call
 * whenever what a page shows may have changed. */
#pragma once

#include "fh-tile-grid.h"

#include <adwaita.h>

#define FH_TYPE_JOB_PAGE (fh_job_page_get_type())
G_DECLARE_DERIVABLE_TYPE(FhJobPage, fh_job_page, FH, JOB_PAGE, AdwBin)

struct _FhJobPageClass {
    AdwBinClass parent;
    void (*set_up)(FhJobPage *page);
    /* These two are called only while the page is on screen. `picked`, which may be NULL, comes
     * first when other tiles are marked, and when the page appears. A page gives the sheet its
     * own brush and decorator. */
    void (*picked)(FhJobPage *page);
    void (*refresh)(FhJobPage *page);
};

GtkWidget *fh_job_page_new(GType type, FhEditor *editor, FhTileGrid *grid);

FhEditor *fh_job_editor(gpointer page);
FhHistory *fh_job_history(gpointer page);
FhTileGrid *fh_job_grid(gpointer page);
void fh_job_refresh(gpointer page);

/* FALSE while the page fills its own controls, whose signals are then not the user's doing. */
gboolean fh_job_is_listening(gpointer page);

/* Calls `edit` for each marked tile, as one step. */
typedef void (*FhTileEdit)(FhHistory *history, const FhTile *tile, gconstpointer data);
void fh_job_edit_marked(gpointer page, const char *label, FhTileEdit edit, gconstpointer data);

/* Changes to a field share a key for fh_history_commit_merging(), until the field is left. */
guint fh_field_key(gpointer field);
