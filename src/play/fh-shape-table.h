/* The distinct cell shapes of a world, each with an id; 0 is empty. Ids and masks are never taken
 * back, so a level may keep a reference and read its masks while the builder adds more. */
#pragma once

#include "foothold-core.h"

#include <glib.h>

typedef struct FhShapeTable FhShapeTable;

FhShapeTable *fh_shape_table_new(int cell_width, int cell_height);
FhShapeTable *fh_shape_table_ref(FhShapeTable *table);
void fh_shape_table_unref(FhShapeTable *table);

/* FhCellShapes, by id. */
const GArray *fh_shape_table_shapes(const FhShapeTable *table);

guint32 fh_shape_table_full(FhShapeTable *table, FhRole role);

/* The table's one mask to draw in, emptied; and then the shape that it has become. A one-way mask
 * stays a mask even if it is full, since it may be the inside of a thick ledge. */
FhMask fh_shape_table_begin(FhShapeTable *table);
guint32 fh_shape_table_end(FhShapeTable *table, FhRole role);

/* The shape with the pixels of both. */
guint32 fh_shape_table_merge(FhShapeTable *table, guint32 a, guint32 b);
