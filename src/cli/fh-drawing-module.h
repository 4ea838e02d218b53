/* Whatever draws is in a private module, since loading Cairo and Pango takes longer than all the
 * rest of a command on a small map. The module calls the program's own copy of everything else. */
#pragma once

#include "fh-command.h"
#include "fh-painter.h"

typedef struct {
    double scale;
    double most; /* pixels on either side */
} FhPictureSize;

typedef struct {
    const FhPainter *painter;
    gboolean (*render)(const FhMap *map, const FhInvocation *invocation, FhPictureSize size,
                       gboolean with_reach, GError **error);
} FhDrawingModule;

/* Defined in the module. */
extern const FhDrawingModule fh_drawing_entry;

/* Starts loading it, on a thread that the caller joins. */
GThread *fh_drawing_module_preload(void);

/* Loads it on first use. If that fails, this says why and ends the program. */
const FhDrawingModule *fh_drawing_module(void);
