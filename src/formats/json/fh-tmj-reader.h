/* What the files that turn Tiled's JSON into nodes share. A reader keeps its first error and goes
 * on harmlessly, so nodes that it gives are whole only if fh_tmj_reader_finish() says so. */
#pragma once

#include "fh-project.h"
#include "fh-property.h"
#include "fh-tmj-layout.h"
#include "fh-tmj.h"

/* The spelling of a JSON document. Each node's spelling is the object in `text` that it came from.
 */
typedef struct {
    FhJsonText *text;
    FhProject *project; /* types the members of class values; NULL if none was found or needed */
} FhTmjSource;

typedef void (*FhTmjUnknownKey)(FhJson key, gpointer data);

typedef struct {
    FhTmjSource *source;
    const char *project_folder; /* where to look for the project, until that has been done */
    gboolean infinite;
    int width, height; /* the map's */
    gboolean unspelt;  /* gives nodes no spelling */
    gboolean shallow;  /* leaves out layers and their objects */
    gboolean skips_cells, only_measures_cells;
    gboolean opening; /* may give up for lack of memory, which a save must not */
    gint64 declared_cells;
    FhTmjUnknownKey on_unknown_key;
    gpointer data;
    GCancellable *cancellable;
    int depth;
    GString *attrs, *value;
    GError *error;
} FhTmjReader;

/* NULL unless the document was read from JSON. */
FhTmjSource *fh_tmj_source(const FhDocument *document);

FhTmjReader fh_tmj_reader(FhTmjSource *source);
gboolean fh_tmj_reader_finish(FhTmjReader *reader, GError **error);
void fh_tmj_reader_clear(FhTmjReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FhTmjReader, fh_tmj_reader_clear)

/* A node with only its line and spelling. */
FhNode *fh_tmj_node_new(FhTmjReader *reader, FhTag tag, FhJson json);

/* Never NULL. */
FhNode *fh_tmj_read_node(FhTmjReader *reader, FhTag tag, FhJson json);

/* Reads an array into `parent`, or into a new wrapper there if it has anything in it. */
void fh_tmj_read_children(FhTmjReader *reader, FhNode *parent, const FhTmjPart *part, FhJson array);

/* Inserts the child where Tiled would write it, and returns it. */
FhNode *fh_tmj_adopt(FhNode *parent, FhNode *child);

/* A string, number or boolean as an attribute of this type; NULL for null. It lasts until the
 * reader is next used. */
const char *fh_tmj_read_scalar(FhTmjReader *reader, FhJson json, const char *name, FhAttrType type);

/* `types` goes with properties in the form of before Tiled 1.2, an object. */
void fh_tmj_read_properties(FhTmjReader *reader, FhNode *owner, FhJson properties, FhJson types);
FhNode *fh_tmj_read_property(FhTmjReader *reader, FhJson json);

void fh_tmj_read_image(FhTmjReader *reader, FhNode *owner, FhJson json);
void fh_tmj_read_tiles(FhTmjReader *reader, FhNode *tileset, FhJson json);
void fh_tmj_read_old_wang_set(FhTmjReader *reader, FhNode *set, FhJson json);
void fh_tmj_read_cells(FhTmjReader *reader, FhLayer *layer, FhJson json);

/* Before Tiled 1.2, a tileset's tiles were objects keyed by id. */
gboolean fh_tmj_has_keyed_tiles(FhJson tileset);

/* Before Tiled 1.5, a Wang set had one list of colours for edges and another for corners. */
gboolean fh_tmj_is_old_wang_set(FhJson set);

FhRect fh_tmj_chunk_area(FhJson chunk, GError **error);
