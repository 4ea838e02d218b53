#include "fh-tile-edits.h"

#include <glib/gi18n.h>

static const FhShapePreset presets[] = {
    {"none", N_("No shape"), NULL, 0, {{0, 0}}},
    {"full", N_("Full"), NULL, 4, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}},
    {"one-way", N_("One-way ledge"), "one_way", 4, {{0, 0}, {1, 0}, {1, 0.25}, {0, 0.25}}},
    {"half-bottom", N_("Bottom half"), NULL, 4, {{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}}},
    {"half-top", N_("Top half"), NULL, 4, {{0, 0}, {1, 0}, {1, 0.5}, {0, 0.5}}},
    {"half-left", N_("Left half"), NULL, 4, {{0, 0}, {0.5, 0}, {0.5, 1}, {0, 1}}},
    {"half-right", N_("Right half"), NULL, 4, {{0.5, 0}, {1, 0}, {1, 1}, {0.5, 1}}},
    {"quarter-top-left", N_("Top-left quarter"), NULL, 4, {{0, 0}, {0.5, 0}, {0.5, 0.5}, {0, 0.5}}},
    {"quarter-top-right",
     N_("Top-right quarter"),
     NULL,
     4,
     {{0.5, 0}, {1, 0}, {1, 0.5}, {0.5, 0.5}}},
    {"quarter-bottom-left",
     N_("Bottom-left quarter"),
     NULL,
     4,
     {{0, 0.5}, {0.5, 0.5}, {0.5, 1}, {0, 1}}},
    {"quarter-bottom-right",
     N_("Bottom-right quarter"),
     NULL,
     4,
     {{0.5, 0.5}, {1, 0.5}, {1, 1}, {0.5, 1}}},
    {"slope-up", N_("45° slope up"), NULL, 3, {{0, 1}, {1, 0}, {1, 1}}},
    {"slope-down", N_("45° slope down"), NULL, 3, {{0, 0}, {1, 1}, {0, 1}}},
    {"shallow-up-low", N_("Shallow slope up, low part"), NULL, 3, {{0, 1}, {1, 0.5}, {1, 1}}},
    {"shallow-up-high",
     N_("Shallow slope up, high part"),
     NULL,
     4,
     {{0, 0.5}, {1, 0}, {1, 1}, {0, 1}}},
    {"shallow-down-high",
     N_("Shallow slope down, high part"),
     NULL,
     4,
     {{0, 0}, {1, 0.5}, {1, 1}, {0, 1}}},
    {"shallow-down-low", N_("Shallow slope down, low part"), NULL, 3, {{0, 0.5}, {1, 1}, {0, 1}}},
    {"ceiling-down", N_("45° ceiling down"), NULL, 3, {{0, 0}, {1, 0}, {1, 1}}},
    {"ceiling-up", N_("45° ceiling up"), NULL, 3, {{0, 0}, {1, 0}, {0, 1}}},
    {0},
};

const FhShapePreset *fh_shape_presets(void)
{
    return presets;
}
