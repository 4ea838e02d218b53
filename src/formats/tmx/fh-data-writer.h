/* Writes what is inside a tile layer's <data>, changing as few of the file's bytes as it can. */
#pragma once

#include "fh-xml-writer.h"

typedef struct {
    const FhXmlWriter *writer;
    const FhLayer *layer;
    const FhDataSpelling *was; /* NULL if the layer has not been in an XML file */
    FhCellFormat format;
    FhRect area;       /* on a finite map */
    gboolean infinite; /* the map is */
    gboolean unchanged;
} FhDataPlan;

/* Refuses an encoding that is unknown. */
gboolean fh_data_plan(FhDataPlan *plan, const FhXmlWriter *writer, const FhLayer *layer,
                      GError **error);

gboolean fh_data_is_empty(const FhDataPlan *plan);

/* `indent` is the line break and white space before the <data>. */
void fh_data_write(const FhDataPlan *plan, const char *indent);
