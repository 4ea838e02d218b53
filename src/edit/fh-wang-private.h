/* What reading and editing terrain sets share. */
#pragma once

#include "fh-wang.h"

/* The places of an old tile's `terrain`: top left, top right, bottom left, bottom right. */
static const int old_corners[] = {7, 1, 5, 3};

static inline gboolean is_old(const FhNode *set)
{
    return set->tag == FH_TAG_TERRAIN_TYPES;
}

static inline FhTag color_tag(const FhNode *set)
{
    return is_old(set) ? FH_TAG_TERRAIN : FH_TAG_WANG_COLOR;
}

static inline FhColor usual_color(guint index)
{
    static const FhColor colors[] = {0xff33d17a, 0xff3584e4, 0xfff6d32d, 0xffe01b24,
                                     0xff9141ac, 0xffff7800, 0xff2ec7c9, 0xff986a44};
    return colors[index % G_N_ELEMENTS(colors)];
}
