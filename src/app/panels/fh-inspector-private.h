/* What the inspector's two halves share: the one that shows fields, and the one that acts. */
#pragma once

#include "fh-field-row.h"
#include "fh-inspector.h"
#include "fh-subject.h"

enum {
    FH_PROPERTIES_A_PAGE = 100
};

struct _FhInspector {
    AdwBin parent;
    FhEditor *editor;
    FhSubject *subject;
    GtkImage *icon;
    GtkLabel *title;
    GtkToggleButton *map_button;
    GtkBox *rows;
    GHashTable *in_lines; /* keys of the text properties that are shown in several lines */
    guint property_limit;
    char *key_to_focus;
    FhFormField *picking; /* the reference that waits for a click on the map */
    gboolean stale, updating;
    guint update_source;
};

void fh_inspector_invalidate(FhInspector *self);
void fh_inspector_focus_later(FhInspector *self, const char *key);

/* Carries out what the row's signals ask for. */
void fh_inspector_serve(FhInspector *self, FhFieldRow *row);
void fh_inspector_stop_picking(FhInspector *self);
