/* Writes nested data as JSON or as a Lua table, so that one description serves both. It owns
 * nothing. `key` is NULL in a list and at the top. */
#pragma once

#include "fh-export-physics.h"
#include "fh-json-writer.h"

typedef struct {
    FhExport *job;
    FhJsonWriter json;
    gboolean lua;
    GSList *open_classes; /* the properties whose members are being written */
} FhData;

FhData fh_data_json(FhExport *job, FhSink *sink);

/* JSON on one line, until fh_data_to_text() takes it. */
FhData fh_data_in_memory(FhExport *job);
char *fh_data_to_text(FhData *data);

/* It has written "return ". */
FhData fh_data_lua(FhExport *job, FhSink *sink);

/* Closing the outermost one ends the line. */
void fh_data_begin(FhData *data, const char *key);
void fh_data_end(FhData *data);
void fh_data_begin_list(FhData *data, const char *key);
void fh_data_end_list(FhData *data);

/* A record that is kept on one line. */
void fh_data_begin_line(FhData *data, const char *key);

/* A list with a record for each of `count` items, however many there are. */
typedef void (*FhItemWriter)(FhData *data, guint index, gconstpointer items);
void fh_data_items(FhData *data, const char *key, guint count, FhItemWriter write,
                   gconstpointer items);

void fh_data_string(FhData *data, const char *key, const char *string);
void fh_data_number(FhData *data, const char *key, double number);
void fh_data_bool(FhData *data, const char *key, gboolean value);
void fh_data_point(FhData *data, const char *key, FhPoint point);
void fh_data_points(FhData *data, const char *key, const GArray *points);
void fh_data_cells(FhData *data, const char *key, const FhCells *cells, FhRect area);

/* Entries of JSON that never vary, as "a=1 b='text' c=[] d", where `d` is null. */
void fh_data_constants(FhData *data, const char *entries);

/* As Tiled spells one: "#aarrggbb" in JSON, { r, g, b, a } in Lua; without the alpha if opaque. */
void fh_data_color(FhData *data, const char *key, FhColor color);

/* The node's attributes of these space-separated names, typed, and with their defaults. Those
 * that have neither a value nor a default are left out. */
void fh_data_attrs(FhData *data, const FhNode *node, FhTag tag, const char *names);

/* The value of a <property>; that of a class or list is nested. */
void fh_data_property(FhData *data, const char *key, const FhNode *property);

/* One record, from each <property>'s name to its value. */
void fh_data_properties(FhData *data, const char *key, const GPtrArray *properties);

void fh_data_physics(FhData *data, const char *key, const FhPhysics *physics);
