/* Everything that the user can ask for by name: the one list from which the menus, the shortcuts,
 * the command search and the shortcuts window are made. */
#pragma once

#include "fh-toolbox.h"

#include <gtk/gtk.h>

typedef enum {
    FH_GROUP_FILE,
    FH_GROUP_EDIT,
    FH_GROUP_VIEW,
    FH_GROUP_MAP,
    FH_GROUP_LAYER,
    FH_GROUP_OBJECT,
    FH_GROUP_PLAY,
    FH_GROUP_HELP,
    FH_GROUP_TOOLS, /* has no menu */
    FH_GROUP_COUNT,
} FhGroup;

enum {
    FH_NOT_IN_MENU = -1
};

typedef struct {
    FhGroup group;
    int section;           /* of its menu, from 0; or FH_NOT_IN_MENU */
    const char *action;    /* with its target: "win.preview-place::below" */
    const char *title;     /* translated */
    const char *shortcuts; /* or NULL; alternatives are separated by "|" */
    const FhTool *tool;    /* the tool that it picks, or NULL */
} FhCatalogEntry;

/* Ends with a NULL action. */
const FhCatalogEntry *fh_catalog(void);

/* Translated, and without a mnemonic. */
char *fh_group_title(FhGroup group);

/* The first of these shortcuts as the user reads it, "Ctrl+S"; "" for NULL. */
char *fh_shortcut_label(const char *shortcuts);

/* "Save (Ctrl+S)". */
char *fh_title_with_shortcut(const char *title, const char *shortcuts);

/* A menu for each group that has one, in their order. Each is empty until it is filled, since their
 * widgets would take a tenth of the start. */
GMenuModel *fh_catalog_menus(void);
void fh_catalog_fill_menu(GMenu *menu, FhGroup group);
