/* A tileset as Tiled's Lua export embeds one. */
#pragma once

#include "fh-data.h"

void fh_lua_tileset(FhData *data, const FhTileset *tileset, guint32 first_gid);

/* The entry `image`, and its colour key. */
void fh_lua_image(FhData *data, FhImage *image, const FhNode *place);
