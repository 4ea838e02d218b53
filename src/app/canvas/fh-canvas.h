/* The widget that shows a map, and hands the pointer and keys to its toolbox.
 *
 * Actions:     zoom-in, zoom-out, zoom-normal, zoom-fit, zoom-to (d), center-on ((dd) map pixels)
 * Toggles:     show-grid, highlight-layer, show-animations, show-parallax, show-names, wheel-zooms
 * State only:  viewport: the FhViewport, then the canvas's place on its window's surface
 * Property:    "zoom"
 * Signal:      "pointer-moved": fh_editor_pointer() or fh_canvas_hint() has changed */
#pragma once

#include "fh-editor.h"

#define FH_TYPE_CANVAS (fh_canvas_get_type())
G_DECLARE_FINAL_TYPE(FhCanvas, fh_canvas, FH, CANVAS, GtkWidget)

GtkWidget *fh_canvas_new(FhEditor *editor);

FhViewport fh_canvas_viewport(FhCanvas *self);

/* May be called before the canvas has a size. Until it is, the map is fitted and centred. */
void fh_canvas_set_view(FhCanvas *self, FhPoint center, double zoom);

/* One line on what a click would do, or "". */
const char *fh_canvas_hint(FhCanvas *self);

/* For parts that know only the editor. Its actions emit "action-state-changed::viewport" when the
 * view moves. The viewport has no size until the canvas has one. */
FhViewport fh_editor_viewport(FhEditor *editor);
void fh_editor_center_view(FhEditor *editor, FhPoint center);
