/* For programs that are linked with the drawing libraries. */
#include "fh-painter.h"

const FhPainter *fh_painter(void)
{
    return &fh_cairo_painter;
}
