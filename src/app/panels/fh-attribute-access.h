/* For the table of attributes: those that are more than one attribute in the file, or that have
 * an edit of their own. */
#pragma once

#include "fh-attributes.h"

typedef char *FhAttributeReader(const FhNode *node, const FhAttribute *attribute);
typedef const char *FhAttributeWriter(FhHistory *history, FhNode *node,
                                      const FhAttribute *attribute, const char *value);
typedef void FhAttributeSuggester(FhFormField *field, const FhSubject *subject, const FhNode *node);

FhAttributeReader fh_read_class, fh_read_size, fh_read_tile_size, fh_read_geometry, fh_read_flip,
    fh_read_cell_format;
FhAttributeWriter fh_write_class, fh_write_geometry, fh_write_flip, fh_write_cell_format,
    fh_write_infinite, fh_write_orientation, fh_write_offset, fh_write_image, fh_write_color_key,
    fh_write_wang_type, fh_write_tile_grid, fh_write_with_siblings;
FhAttributeSuggester fh_suggest_classes, fh_suggest_fonts;
