/* Gives a player the keyboard of a widget's window, and every gamepad, while that widget shows. */
#pragma once

#include "fh-player.h"

typedef struct FhPlayInput FhPlayInput;

/* `widget` is in a window. Free it when the widget is unmapped; all keys are then let go. */
FhPlayInput *fh_play_input_new(GtkWidget *widget, FhPlayer *player);
void fh_play_input_free(FhPlayInput *input);
