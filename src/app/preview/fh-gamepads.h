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
FhInput fh_gamepads_held(const FhGamepads *gamepads);
