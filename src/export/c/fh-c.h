/* What the files that write a map as C share. The output is a header and a source file, in C89 and
 * with the narrowest integers, so that compilers for 8-bit machines take it too. */
#pragma once

#include "fh-export-collision.h"
#include "fh-flat-layers.h"

typedef struct {
    FhExport *job;
    const FhMap *map;
    FhSink *header, *source;
    char *prefix, *macro_prefix; /* "level" and "LEVEL" */
    FhRect area;                 /* of every array of cells */
} FhCWriter;

/* ---- fh-c-table.c ---- */

void fh_c_define(FhCWriter *writer, const char *name, gint64 value);

/* Puts one row of an array of cells into `values`. */
typedef void (*FhCRow)(int x, int y, int count, guint32 *values, gpointer data);

/* Declares and defines "PREFIX_name", with a value for each cell of `area`, row by row. */
void fh_c_cells(FhCWriter *writer, const char *name, FhRect area, guint32 highest, FhCRow read_row,
                gpointer data);

/* An array of structs, whose fields get their types from their values. */
typedef struct FhCTable FhCTable;

/* `fields` are names with spaces between them. One that starts with `$` is a string. */
FhCTable *fh_c_table_new(const char *name, const char *fields);
void fh_c_table_free(FhCTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhCTable, fh_c_table_free)

/* A row is put one field after another. Strings are copied, and NULL is "". */
void fh_c_put_text(FhCTable *table, const char *text);
void fh_c_put(FhCTable *table, const gint64 *numbers, gsize count);
#define FH_C_PUT(table, ...)                                                                       \
    fh_c_put(table, (gint64[]){__VA_ARGS__}, sizeof((gint64[]){__VA_ARGS__}) / sizeof(gint64))

guint fh_c_table_rows(const FhCTable *table);

/* The type PREFIX_name, the array PREFIX_names and the macro PREFIX_NAME_COUNT. */
void fh_c_table_write(FhCWriter *writer, const FhCTable *table, const char *plural,
                      const char *comment);

/* ---- fh-c-records.c ---- */

/* Tilesets, tiles, layers, objects and all their properties. */
void fh_c_write_records(FhCWriter *writer, const GArray *flat_layers);

/* ---- fh-c-collision.c ---- */

/* The different ways in which the map's cells collide. */
typedef struct {
    const FhLevel *level; /* NULL if the preview cannot play the map */
    GArray *shapes;       /* FhCellShapes: first a whole cell of each FhRole, then the others */
    GHashTable *numbers;  /* a shape of the level's world to its place among those */
    FhRect used;          /* the map's cells, and any outside it that collide */
} FhCCollision;

gboolean fh_c_collision_init(FhCCollision *collision, FhCWriter *writer, GError **error);
void fh_c_collision_clear(FhCCollision *collision);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FhCCollision, fh_c_collision_clear)

void fh_c_write_collision(FhCWriter *writer, FhCCollision *collision);

/* An FhCRow, whose data is an FhCCollision that has a level. */
void fh_c_read_shapes(int x, int y, int count, guint32 *values, gpointer data);

/* ---- fh-c-world.c ---- */

void fh_c_write_world(FhCWriter *writer, FhCCollision *collision);

/* ---- fh-export-c.c ---- */

/* Refuses more cells than one array can be written with. */
gboolean fh_c_check_area(const FhCWriter *writer, FhRect area, GError **error);
