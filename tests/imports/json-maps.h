/* Small maps for the tests, written with ' for " so that they can be read. */
#pragma once

#include "fh-format.h"
#include "fh-test.h"

#define MAP_START                                                                                  \
    "{'type':'map','orientation':'orthogonal','width':2,'height':2,'tilewidth':8,'tileheight':8,"

char *with_double_quotes(const char *text);

/* Each takes text with single quotes. */
FhMap *try_open(const char *name, const char *text, int level, GError **error);
FhMap *open_json(const char *text);

/* `message` is how the error begins after the file's name and colon. */
void assert_refused(const char *name, const char *text, const char *message);

/* The map's own document in this format, as it would be saved in its own folder. */
char *written_as(const FhMap *map, const char *format);
