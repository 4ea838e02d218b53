/* A map with its history and toolbox, and a user's hands, for the tests of this folder.
 *
 * The map has 12 x 10 cells of 16 pixels, and the layers "things" (objects), "ground" and "top".
 * "sheet.tsx" has 12 x 10 tiles from gid 1, and the embedded "extra" 2 x 2 from gid 121. */
#pragma once

#include "fh-format.h"
#include "fh-grid.h"
#include "fh-layer-edits.h"
#include "fh-map-edits.h"
#include "fh-object-edits.h"
#include "fh-test.h"
#include "fh-tile-edits.h"
#include "fh-tileset-edits.h"
#include "fh-toolbox.h"
#include "fh-wang.h"

#define ORTHOGONAL "orientation='orthogonal'"
#define ISOMETRIC "orientation='isometric'"
#define HEXAGONAL "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd'"
#define INFINITE ORTHOGONAL " infinite='1'"

/* The attributes of each kind of grid, ending with NULL. */
extern const char *const all_grids[];

typedef struct {
    FhMap *map;
    FhHistory *history;
    FhToolbox *toolbox;
    FhLayer *things, *ground, *top;
    FhTileset *sheet, *extra;
    guint news; /* all that the listener has heard */
} Desk;

Desk *desk_new(const char *grid);
Desk *desk_open(const char *path);
void desk_free(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

/* An opaque picture at fh_test_path(name), which is returned. */
char *write_image(const char *name, int width, int height);

/* All of the map's files as they would be saved, one after the other. */
char *saved_text(const FhMap *map);
void assert_saves_as(const FhMap *map, const char *expected);

/* Undoes every step, and returns how many there were. */
int undo_all(Desk *desk);

void use(Desk *desk, const char *tool);
void use_tile(Desk *desk, guint32 gid);
void use_stamp(Desk *desk, int width, int height, const guint32 *gids);
void run(Desk *desk, const char *command);

/* The middle of a cell. */
FhPoint at(const Desk *desk, int x, int y);

void drag_with(Desk *desk, FhButton button, FhPoint from, FhPoint to, guint modifiers);
void drag(Desk *desk, FhPoint from, FhPoint to, guint modifiers);
void click(Desk *desk, FhPoint point, guint modifiers);
void key(Desk *desk, FhToolKey pressed, guint modifiers);

/* Rows are separated by "/". A cell is "." or its gid in base 36; flags are left out. Rows that
 * are not given, and the rest of each row up to the map's width, are empty. */
void assert_cells(const FhLayer *layer, const char *rows);
void put_cells(Desk *desk, FhLayer *layer, const char *rows);

guint32 gid_at(const FhLayer *layer, int x, int y);
gint64 count_cells(const FhLayer *layer);
guint count_paths(Desk *desk, FhPathStyle style);

/* A box on "things". */
FhObject *put_box(Desk *desk, double x, double y, double width, double height);
FhObject *only_selected(const Desk *desk);
guint count_objects(const FhLayer *layer);

#define assert_box(object, left, top, across, down)                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpfloat((object)->x, ==, left);                                                  \
        g_assert_cmpfloat((object)->y, ==, top);                                                   \
        g_assert_cmpfloat((object)->width, ==, across);                                            \
        g_assert_cmpfloat((object)->height, ==, down);                                             \
    }                                                                                              \
    G_STMT_END

/* An array of the pointers, up to a NULL. */
GPtrArray *list_of(gpointer first, ...) G_GNUC_NULL_TERMINATED;
