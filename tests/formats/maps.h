/* Maps from text and back, for the tests of this folder. */
#pragma once

#include "fh-format.h"
#include "fh-test.h"

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define MAP_ATTRS                                                                                  \
    "orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"8\" tileheight=\"8\""
#define MAP(body) DECLARATION "<map " MAP_ATTRS ">\n" body "</map>\n"
#define INFINITE_MAP(body) DECLARATION "<map " MAP_ATTRS " infinite=\"1\">\n" body "</map>\n"
#define LAYER(data) " <layer width=\"3\" height=\"2\">\n  " data "\n </layer>\n"
#define CSV_LAYER LAYER("<data encoding=\"csv\">\n1,2,3,\n4,5,6\n</data>")

/* A little of everything that XML allows and Tiled does not write. */
extern const char odd_map[];

/* As if from the file "level.tmx". A negative size means up to the NUL. */
FhMap *try_map(const char *text, gssize size, GError **error);
FhMap *map_from(const char *text);

GBytes *bytes_of(const FhMap *map, FhCellFormat format);
char *text_of(const FhMap *map);
void assert_text(const FhMap *map, const char *expected);

/* The map's text is `original` with `from`, which occurs once, replaced by `to`. */
void assert_changed(const FhMap *map, const char *original, const char *from, const char *to);

FhNode *first_node(const FhMap *map, FhTag tag);
FhCells *first_cells(const FhMap *map);

/* Changes an attribute as the history would. */
void set_attr(FhMap *map, FhNode *node, const char *name, const char *value);

/* Puts a new file at fh_test_path(name), as another program would. */
void overwrite(const char *name, const char *text);

void assert_file(const char *path, const char *expected);

/* How many entries the folder that holds `path` has. */
guint count_beside(const char *path);
