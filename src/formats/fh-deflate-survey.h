/* Finds how much gzip or zlib data would unpack to, without storing it. zlib takes seconds over
 * a gigabyte of repeats, which is what both an empty huge layer and a malicious one are. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 size;         /* counting stops once this is past the limit */
    gboolean has_content; /* some byte is not zero */
} FhSurvey;

/* FALSE if the data is damaged. Its checksum is compared unless it goes past the limit. */
gboolean fh_deflate_survey(const guint8 *packed, gsize size, gboolean gzip, guint64 limit,
                           FhSurvey *survey);
