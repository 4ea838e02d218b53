/* What the XML reader notes on each node, so that the writer can give back the same bytes. A
 * spelling never changes: the writer compares the node with it, and rewrites only what differs.
 * All of its text is UTF-8, with the file's own line ends. */
#pragma once

#include "fh-cell-codec.h"
#include "fh-markup.h"

/* An element or a verbatim node. */
typedef struct {
    FhSpan lead;  /* from the markup before it */
    FhSpan start; /* the start tag up to `close`; empty if the writer would spell it alike */
    FhSpan close; /* such as ">" or " />" */
    FhSpan tail;  /* from its start tag or last child to its end tag */
    FhSpan end;   /* the end tag; empty if the writer would spell it alike */
    FhSpan attrs; /* packed, as they were read; empty unless it has a `start` or text */
    int depth;    /* the root's is 0 */
    gboolean had_children;
} FhSpelling;

/* Gives equal spellings the same bytes. Most nodes of a file share a handful. */
typedef struct FhSpellingPool FhSpellingPool;

FhSpellingPool *fh_spelling_pool_new(void);
void fh_spelling_pool_free(FhSpellingPool *pool);
GBytes *fh_spelling_pack(FhSpellingPool *pool, FhTag tag, const FhSpelling *spelling);

/* FALSE if the node has none from the XML reader. */
gboolean fh_spelling_of(const FhNode *node, FhSpelling *spelling);

/* A document. */
typedef struct {
    guint32 kind;
    char *encoding;        /* NULL for UTF-8 */
    char *prolog;          /* the byte-order mark and the XML declaration */
    char *epilog;          /* what follows the last markup */
    const char *newline;   /* static */
    char *indent;          /* one level of it; NULL if the elements share a line */
    gboolean spaces_slash; /* <a /> rather than <a/> */
} FhFileSpelling;

/* It belongs to the document. */
FhFileSpelling *fh_file_spelling_attach(FhDocument *document);

/* Tiled's layout, if the document has none of its own. */
const FhFileSpelling *fh_file_spelling_of(const FhDocument *document);

/* The cells of a <chunk>, or of a <data> that has no chunks. */
typedef struct {
    FhRect area;
    FhSpan whole; /* with the chunk's tags */
    FhSpan text;
} FhBlock;

/* A tile layer's <data>. */
typedef struct {
    guint32 kind;
    GBytes *element; /* its own FhSpelling, with no tail */
    GBytes *source;  /* keeps the spans alive */
    FhSpan content;
    FhCellFormat format;
    gboolean infinite; /* the map was */
    gboolean chunked;
    GArray *blocks;
} FhDataSpelling;

/* It belongs to the node, and takes over the node's spelling as its `element`. */
FhDataSpelling *fh_data_spelling_attach(FhNode *data);
const FhDataSpelling *fh_data_spelling_of(const FhNode *data);
