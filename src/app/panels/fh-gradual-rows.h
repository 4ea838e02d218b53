/* A list view wants two hundred rows at once, however few it shows. This makes them over several
 * frames, those nearest to the selection first. A row is empty until then. */
#pragma once

#include <gtk/gtk.h>

typedef void (*FhRowStep)(gpointer data, GtkListItem *slot);

typedef struct {
    FhRowStep set_up, bind;
    FhRowStep unbind; /* may be NULL */
} FhRowSteps;

/* Gives the view its factory. The steps are called for as long as the object `data` lives. */
void fh_make_rows_gradually(GtkListView *view, const FhRowSteps *steps, gpointer data);
