/* Every gamepad that is or gets plugged in, as one set of keys. There are none without libmanette.
 */
#pragma once

#include "foothold-core.h"

#include <glib.h>

typedef struct FhGamepads FhGamepads;

typedef enum {
    FH_PAD_NOTHING,
    FH_PAD_PAUSE,
    FH_PAD_RESTART,
} FhPadRequest;

/* The keys that are held may be others, or a button has asked for something. */
typedef void (*FhGamepadsChanged)(FhPadRequest request, gpointer data);

FhGamepads *fh_gamepads_new(FhGamepadsChanged changed, gpointer data);
void fh_gamepads_free(FhGamepads *gamepads);

/* With `four_ways`, a tilted stick gives only the direction that it is nearest to. */
FhInput fh_gamepads_held(const FhGamepads *gamepads, gboolean four_ways);
