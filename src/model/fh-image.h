/* A picture that a map uses: where it comes from and its real size. The model never decodes it.
 * It is immutable but for `pixels`, and shared between a map and its copies. */
#pragma once

#include "fh-values.h"

typedef struct {
    char *path;    /* absolute; NULL if it has `bytes` instead */
    GBytes *bytes; /* the encoded file, if it is embedded or attached */
    gboolean has_color_key;
    FhColor color_key;
    int width, height; /* real, or as declared if it is missing */
    gboolean missing;
    gpointer pixels; /* the renderer's, set once with an atomic operation */
    GDestroyNotify free_pixels;
} FhImage;

FhImage *fh_image_new(void);
FhImage *fh_image_ref(FhImage *image);
void fh_image_unref(FhImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhImage, fh_image_unref)
