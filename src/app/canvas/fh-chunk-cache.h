/* An endless picture at one scale, painted in squares as they come into view and kept as textures.
 * Coordinates are its own device pixels. */
#pragma once

#include "fh-renderer.h"
#include "fh-texture.h"

enum {
    /* By when a gesture that goes on has asked for a frame of its own. One that only finishes a
     * picture waits this long, or it would be in the way of that input. */
    FH_NEXT_INPUT_MS = 20
};

typedef struct FhChunkCache FhChunkCache;

/* Paints the part at (x, y) of the picture, made `shrink` times smaller, onto a clear surface.
 * A shrunk part is a quick stand-in, and may leave out what is slow.
 * Returns the time at which that goes out of date. Several threads call it at once, while the main
 * thread waits. */
typedef gint64 (*FhChunkPainter)(cairo_surface_t *surface, int x, int y, int shrink, gpointer data);

FhChunkCache *fh_chunk_cache_new(FhChunkPainter painter, gpointer data);
void fh_chunk_cache_free(FhChunkCache *cache);

/* See FhScreen. It starts as FALSE. */
void fh_chunk_cache_set_software(FhChunkCache *cache, gboolean software);

/* Forgets everything, for a picture that is now another. */
void fh_chunk_cache_clear(FhChunkCache *cache);

/* The picture is now `ratio` times as large. The next frame may show the old one, stretched. */
void fh_chunk_cache_rescale(FhChunkCache *cache, double ratio);

/* What is out of date is still shown until it has been painted again. NULL means all. */
void fh_chunk_cache_touch(FhChunkCache *cache, const FhRect *area);

typedef struct {
    FhRect view;
    int density;
    int focus_x, focus_y; /* within the view: what the user is looking at, and is painted first */
    gint64 time_ms;
    gint64 deadline; /* on the monotonic clock; after it, stale or coarse squares have to do */
    guint spare;     /* how many squares out of view may be kept */
} FhChunkFrame;

/* Returns the time at which it wants another frame: 0 for at once, or FH_NEVER. */
gint64 fh_chunk_cache_snapshot(FhChunkCache *cache, GtkSnapshot *snapshot,
                               const FhChunkFrame *frame);
