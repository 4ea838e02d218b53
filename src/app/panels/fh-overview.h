/* A small picture of the whole map. It follows edits a moment later, painting only what they
 * touched, in slices short enough to fit between frames. */
#pragma once

#include "fh-editor.h"

typedef struct FhOverview FhOverview;

typedef struct {
    GskRenderNode *node; /* NULL until the first slice is painted */
    FhBounds bounds;     /* the map pixels that it shows */
    double scale;
    int width, height; /* widget pixels */
} FhOverviewPicture;

/* Borrows both. The widget is drawn, and measured, again when the picture changes. */
FhOverview *fh_overview_new(FhEditor *editor, GtkWidget *widget);
void fh_overview_free(FhOverview *overview);

FhOverviewPicture fh_overview_picture(const FhOverview *overview);
