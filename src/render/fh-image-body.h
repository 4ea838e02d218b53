/* Decoders fill all the memory that a header declares before they find the picture missing. This
 * looks at a large picture's file first. */
#pragma once

#include "fh-image.h"

/* TRUE if the file is cut short, or holds too little for the pixels that it declares. */
gboolean fh_image_lacks_body(const FhImage *image);
