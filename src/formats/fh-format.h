/* Opening and saving maps. One table of formats drives the dialogs, the CLI and the tests. */
#pragma once

#include "fh-cell-codec.h"
#include "fh-file.h"
#include "fh-map.h"
#include "fh-output.h"

#include <gio/gio.h>

typedef struct {
    int level; /* from 1, in a file that holds several; 0 is the first */
    GCancellable *cancellable;
    /* The bytes are from fh_file_read(), and nobody will look at them again: a reader may give
     * those that it has finished with back to the system. Opening a map sets this. */
    gboolean spend_bytes;
} FhReadOptions;

typedef struct {
    FhCellFormat cell_format;
    GCancellable *cancellable;
    /* Saving fails with G_IO_ERROR_WRONG_ETAG if another program has changed one of the files
     * since it was read or saved, unless this is set. */
    gboolean overwrite;
    gboolean in_haste; /* cells are packed at the quickest level, whatever the map asks for */
} FhWriteOptions;

/* One document on its way into one file. */
typedef struct {
    const FhMap *map;
    const FhDocument *document;
    const char *folder; /* absolute: where the file will be */
    const FhWriteOptions *options;
    GHashTable *attachment_names; /* NULL, or an attachment's name to the name of its file there */
    FhSink *sink;
} FhWriteJob;

/* An attribute's value as that file must have it: paths lead from its folder to the same files. */
char *fh_write_job_path(const FhWriteJob *job, const char *reference);

/* FALSE if that would leave every path as it is. */
gboolean fh_write_job_moves_paths(const FhWriteJob *job);

/* The level at which to pack cells: -1 for the default. */
int fh_write_job_level(const FhWriteJob *job);

typedef struct {
    const char *name;       /* "tmx" */
    const char *title;      /* for dialogs; untranslated */
    const char *extensions; /* "tmj json tsj tj"; the first is for maps */
    /* `bytes` are all of the file at `path`. An importer gives a document with no path, whose base
     * is that file's folder, and may add to `attachments`. */
    FhDocument *(*read)(const char *path, GBytes *bytes, const FhReadOptions *options,
                        GHashTable *attachments, GError **error);
    gboolean (*write)(const FhWriteJob *job, GError **error); /* NULL for importers */
    /* The names of its levels, for formats that hold several; else NULL. */
    GStrv (*list_levels)(const char *path, GBytes *bytes, GError **error);
} FhFormat;

/* Ends with a NULL name. */
extern const FhFormat fh_formats[];

/* By extension, in any letter case; or NULL. */
const FhFormat *fh_format_for_path(const char *path);
const FhFormat *fh_format_named(const char *name);
const FhFormat *fh_format_for_syntax(FhSyntax syntax);

/* Reads tilesets and templates in either syntax, and measures images. */
extern const FhLoader fh_file_loader;

/* Options may be NULL in all of these. */
FhMap *fh_map_open(const char *path, const FhReadOptions *options, GError **error);

/* Empty for a file that holds one map. */
GStrv fh_map_list_levels(const char *path, GError **error);

/* An untitled copy of a built-in level: "starter/platformer", "samples/grid" and so on. */
FhMap *fh_map_open_built_in(const char *name, GError **error);

/* fh_output_protect() for the map's own file, and its tilesets, templates and images. */
void fh_output_protect_map(FhOutput *output, const FhMap *map);

/* Stages the map at `path` and its attachments beside it. The map does not change. */
gboolean fh_map_write(const FhMap *map, const FhFormat *format, const char *path,
                      const FhWriteOptions *options, FhOutput *output, GError **error);

/* Writes the map in the format of `path`, with each changed tileset and template, as one output.
 * Its documents then have their new path, saved stamp and etag. */
gboolean fh_map_save(FhMap *map, const char *path, const FhWriteOptions *options, GError **error);

/* The same save in three steps, so that editing can go on while it runs. */
typedef struct FhSave FhSave;

/* Takes a snapshot of the map. */
FhSave *fh_save_new(FhMap *map, const char *path, const FhWriteOptions *options);

/* On any thread; it does not touch the map. */
gboolean fh_save_run(FhSave *save, GError **error);

/* On the map's thread, whether or not the run went well. Marks what was written as saved, as it
 * was in the snapshot: a map that has been edited since stays modified. */
void fh_save_finish(FhSave *save, FhMap *map);

void fh_save_free(FhSave *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhSave, fh_save_free)

/* TRUE if the document's file is there, and is not the one that was last read or saved. */
gboolean fh_document_changed_on_disk(const FhDocument *document);
