/* What fh-page.c and fh-page-files.c share. */
#pragma once

#include "fh-banner.h"
#include "fh-file-watch.h"
#include "fh-page.h"
#include "fh-workspace.h"

struct _FhPage {
    GtkBox parent;
    FhBanner *outside_banner, *problem_banner;
    FhWorkspace *workspace;
    FhEditor *editor;
    FhRecovery *recovery;
    FhFileWatch *watch; /* NULL once the page is closed */
    char *title;
    guint64 edit_count;
    guint survey_timer;
    gboolean saving, reload_keeps_edits, offers_saving;
};

void fh_page_name_after_file(FhPage *self);

void fh_page_watch_files(FhPage *self);

/* Its files, and its editor too. */
void fh_page_stop_watching(FhPage *self);
