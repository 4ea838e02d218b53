/* One kind of level on the start page: a picture of its sample, and buttons to start or try it.
 * Its properties, for the template, are "kind" ("platformer"), "title", "subtitle" and
 * "sample-title". */
#pragma once

#include <gtk/gtk.h>

#define FH_TYPE_LEVEL_CARD (fh_level_card_get_type())
G_DECLARE_FINAL_TYPE(FhLevelCard, fh_level_card, FH, LEVEL_CARD, GtkBox)
