/* What the terrain page's fields and its work on the sheet share. */
#pragma once

#include "fh-terrain-page.h"
#include "fh-wang.h"

struct _FhTerrainPage {
    FhJobPage parent;
    GtkBox *layouts, *color_row;
    GtkWidget *set_part, *color_part, *use_icon, *swatch;
    GtkDropDown *sets, *type;
    GtkStringList *set_names;
    GtkEditable *set_name, *color_name;
    GtkListBox *colors;
    GtkSpinButton *probability;
    GtkToggleButton *selecting, *painting, *erasing;
    guint set_index;
    int color;
    FhWangSet *set; /* use fh_terrain_page_set() */
    const FhWangLayout *hovered;
    FhRect marked;
};

/* The chosen set as it is now, or NULL if the tileset has none. Stale after any edit. */
const FhWangSet *fh_terrain_page_set(FhTerrainPage *self);

/* "Terrain 3": a name for one more. */
char *fh_terrain_page_new_name(guint count);

/* Chooses a set that has just been added, for the page and for the terrain brush. */
void fh_terrain_page_adopt(FhTerrainPage *self, FhNode *set);

void fh_terrain_page_add_layouts(FhTerrainPage *self);

/* Gives the sheet its brush and its marks, and offers the layouts that fit. */
void fh_terrain_page_take_sheet(FhTerrainPage *self);
