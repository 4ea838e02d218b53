/* Finds the size of a picture from as little of its file as will tell. */
#pragma once

#include "fh-image.h"

/* As FhLoader's `measure_image`. */
gboolean fh_image_measure(FhImage *image);
