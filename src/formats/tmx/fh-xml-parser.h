/* Runs libxml2 over a file, and reports each element with both its meaning and its bytes. Nothing
 * outside the file is ever read, and no entity is declared. */
#pragma once

#include "fh-spelling.h"

enum {
    FH_MAX_ATTRS = 1024 /* on one element */
};

typedef struct {
    FhSpan lead; /* the bytes since the last event */
    FhSpan span; /* its own; empty for the end of an element that closes itself */
    guint line;
    /* For a start tag: */
    const char *name;
    FhSpan attrs;      /* packed as in FhNode */
    FhSpan close;      /* the end of `span`, from the space before its ">" or "/>" */
    gboolean is_usual; /* up to `close`, the writer would spell it alike */
} FhXmlEvent;

/* A handler that returns FALSE has set the error, and ends the parse. */
typedef struct {
    gboolean (*start)(const FhXmlEvent *event, gpointer data, GError **error);
    gboolean (*end)(const FhXmlEvent *event, gpointer data, GError **error);
    void (*verbatim)(const FhXmlEvent *event, gpointer data);
    void (*text)(FhSpan text, gpointer data); /* decoded, in pieces */
} FhXmlHandlers;

/* The file as UTF-8. Sets the encoding, prolog and newline of `file`. */
GBytes *fh_xml_decode(const char *path, GBytes *bytes, FhFileSpelling *file, GError **error);

/* `text` is from fh_xml_decode(). Sets the epilog of `file`. */
gboolean fh_xml_parse(const char *path, FhSpan text, FhFileSpelling *file,
                      const FhXmlHandlers *handlers, gpointer data, GCancellable *cancellable,
                      GError **error);
