/* Small maps for the tests, written as TMX. Tiles are 16 pixels a side. */
#pragma once

#include "fh-level.h"
#include "fh-test.h"

#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define FLAG(name, value)                                                                          \
    "<properties><property name='" name "' type='bool' value='" value "'/></properties>"
#define COLLISION(value) PROPERTY("collision", value)

/* Gids 1 to 64. */
#define TILESET(tiles)                                                                             \
    "<tileset firstgid='1' name='T' tilewidth='16' tileheight='16' tilecount='64' columns='8'>"    \
    "<image source='t.png' width='128' height='128'/>" tiles "</tileset>"

/* `attributes` are the map's; its orientation is orthogonal unless they give one. */
FhMap *map_with(const char *attributes, const char *content);
FhMap *map_of(const char *content); /* 40 by 20 cells */

/* A 40 by 20 map whose layer "Walls" is drawn with '#', from the top left. */
FhMap *map_drawn(const char *rows, const char *more_content);

FhLayer *layer_named(const FhMap *map, const char *name);
FhLevel *level_with(const FhMap *map, const char *overrides);
gboolean pixel_is(const FhLevel *level, int x, int y, FhRole role);
int count_pixels(const FhLevel *level, FhBox box, FhRole role);
const char *only_issue(const FhLevel *level);
