/* Levels made in other programs. Each opens as an untitled map, so that saving can never replace
 * the project or collection that it came from. The functions are those of an FhFormat. */
#pragma once

#include "fh-format.h"

/* The map property that holds the name that a level had. */
#define FH_TITLE_PROPERTY "title"

FhDocument *fh_ldtk_read(const char *path, GBytes *bytes, const FhReadOptions *options,
                         GHashTable *attachments, GError **error);
GStrv fh_ldtk_list_levels(const char *path, GBytes *bytes, GError **error);

FhDocument *fh_sokoban_read(const char *path, GBytes *bytes, const FhReadOptions *options,
                            GHashTable *attachments, GError **error);
GStrv fh_sokoban_list_levels(const char *path, GBytes *bytes, GError **error);

/* For a name that ends in .json, which both Tiled and LDtk have used. */
FhDocument *fh_any_json_read(const char *path, GBytes *bytes, const FhReadOptions *options,
                             GHashTable *attachments, GError **error);
GStrv fh_any_json_list_levels(const char *path, GBytes *bytes, GError **error);
