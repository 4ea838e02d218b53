/* Errors, in the form "file:line: what is wrong, and what to do", and the limits on input. */
#pragma once

#include <glib.h>

#define FH_ERROR (fh_error_quark())

typedef enum {
    FH_ERROR_NOT_FOUND,
    FH_ERROR_BAD_INPUT,
    FH_ERROR_TOO_LARGE,
    FH_ERROR_WRITE,
    FH_ERROR_USAGE,
    FH_ERROR_CANCELLED,
} FhErrorCode;

enum {
    FH_MAX_MAP_SIDE = 1 << 20, /* cells; also the farthest cell of an infinite map */
    FH_MAX_TILE_SIDE = 1 << 14,
    FH_MAX_IMAGE_SIDE = (1 << 15) - 1,
    FH_MAX_TILES = 1 << 20,       /* in one tileset */
    FH_MAX_SHEET_TILES = 1 << 22, /* in all of a map's sheets */
    FH_MAX_DEPTH = 256,           /* nested elements */
};

GQuark fh_error_quark(void);

/* "path:line: message". A NULL path and a line of 0 are left out. */
char *fh_message_at(const char *path, guint line, const char *format, va_list arguments)
    G_GNUC_PRINTF(3, 0);

/* Sets `error` to such a message. Returns FALSE, so that a caller can return it. */
gboolean fh_fail(GError **error, FhErrorCode code, const char *path, guint line, const char *format,
                 ...) G_GNUC_PRINTF(5, 6);
