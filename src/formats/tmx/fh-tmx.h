/* Tiled's XML files: maps, tilesets and templates, and Foothold's profiles. A document that is
 * written as it was read gives the same bytes. */
#pragma once

#include "fh-format.h"

/* As FhFormat's `read` and `write`. `options` and `attachments` may be NULL. */
FhDocument *fh_tmx_read(const char *path, GBytes *bytes, const FhReadOptions *options,
                        GHashTable *attachments, GError **error);
gboolean fh_tmx_write(const FhWriteJob *job, GError **error);
