/* How GTK is to draw. */
#pragma once

/* On a machine with no graphics processor, asks for Cairo in place of an emulated OpenGL, which is
 * many times slower to start and to draw with. A GSK_RENDERER that the user has set is kept. It
 * changes the environment, so call it before GTK or any thread has started. */
void fh_graphics_choose(void);
