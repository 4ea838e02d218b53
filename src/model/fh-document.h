/* One file's tree: a map, an external tileset or a template. It is the top node of that tree. */
#pragma once

#include "fh-error.h"
#include "fh-node.h"

typedef enum {
    FH_SYNTAX_XML,
    FH_SYNTAX_JSON
} FhSyntax;

struct FhDocument {
    FhNode node;
    FhSyntax syntax;     /* of the nodes' spellings */
    char *path;          /* where it was read or last saved; NULL while untitled */
    char *imported_from; /* the project or collection that the map was a level of, or NULL */
    /* The absolute folder that relative paths in the tree start from. Saving elsewhere does not
     * change it: writers pass each path through fh_document_reference(). */
    char *base;
    /* Every edit gives it a new stamp, and undoing the edit gives the old one back. */
    guint64 stamp, saved_stamp;
    char *etag; /* of the file when it was last read or written, to notice changes from outside */
};

/* The base is the folder of `path`, or the home folder if that is NULL. */
FhDocument *fh_document_new(const char *path, FhSyntax syntax);
FhDocument *fh_document_copy(const FhDocument *document);
void fh_document_free(FhDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhDocument, fh_document_free)

FhNode *fh_document_root(const FhDocument *document);
gboolean fh_document_is_modified(const FhDocument *document);

/* A stamp that no document has had. */
guint64 fh_document_new_stamp(void);

/* The absolute path that a reference in the tree means. Backslashes count as slashes. */
char *fh_document_resolve(const FhDocument *document, const char *reference);

/* `reference` as a file in the absolute `folder` has to spell it. It is unchanged if that folder
 * is the base, and so are empty references, URLs and absolute paths. */
char *fh_document_reference(const FhDocument *document, const char *reference, const char *folder);

/* The way from one absolute folder to an absolute path, with slashes. */
char *fh_path_relative(const char *folder, const char *path);

/* A file's name without its folder and extension. Like any path, it need not be UTF-8. */
char *fh_path_stem(const char *path);

/* A file's name, numbered from the second on: "sheet.png", "sheet-2.png" and so on. */
char *fh_path_nth_name(const char *path, guint n);

/* Refuses attributes that cannot be what the schema says, and sizes past the limits. */
gboolean fh_document_validate(const FhDocument *document, GError **error);

/* fh_fail() with the file and line of `node`. */
gboolean fh_node_fail(const FhNode *node, GError **error, FhErrorCode code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
