/* Tiled's JSON maps, tilesets and templates, to and from the same tree that TMX gives.
 *
 * A document that was read from JSON keeps its text, and is written by changing only the values
 * that now differ. Any other document is written as Tiled's own export would be. */
#pragma once

#include "fh-format.h"
#include "fh-json-text.h"

/* Takes `text`. */
FhDocument *fh_tmj_read_text(FhJsonText *text, const FhReadOptions *options, GError **error);

gboolean fh_tmj_write(const FhWriteJob *job, GError **error);

/* Both give "file:line: ..." messages, one for each kind of thing, at its first place. */

/* What the document has that JSON cannot hold: comments, unknown XML, embedded images. */
GStrv fh_tmj_losses(const FhDocument *document);

/* What only JSON can hold of a document that was read from it: its unknown keys. */
GStrv fh_tmj_extras(const FhDocument *document);
