/* Precompiled, because reading these headers takes four fifths of the time to compile a file of the
 * editor. Each file still includes what it uses. */
#include <adwaita.h>
