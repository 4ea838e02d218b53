/* Paints what the toolbox shows over the map: ghosts, selections, outlines, arrows and handles. */
#pragma once

#include "fh-editor.h"
#include "fh-renderer.h"
#include "fh-texture.h"

/* A node in widget pixels, or NULL if nothing of the scene is in view. */
GskRenderNode *fh_scene_picture(const FhScene *scene, FhRenderer *renderer,
                                const FhViewport *viewport, FhScreen screen);
