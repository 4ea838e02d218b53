/* The edits that tuning makes. Each is one step of the history. */
#pragma once

#include "fh-history.h"
#include "fh-setup.h"
#include "fh-survey.h"

/* Sets the map's own value, or for NULL removes it. Changes of one key in a row are one step. */
void fh_edit_setting(FhHistory *history, int key, const char *value);

/* "tight", "floaty", "heavy", "topdown" or "grid". */
void fh_edit_preset(FhHistory *history, const char *name);

/* Moves the map's own settings into the profile at `path`, which is made if there is none, or for
 * NULL into the profile that the map has. */
gboolean fh_edit_move_settings_to_profile(FhHistory *history, const char *path, GError **error);

/* Gives a layer, or tiles or objects whose part was inferred, another part. */
void fh_edit_part(FhHistory *history, FhRuling ruling, FhPart part);
void fh_edit_spawn(FhHistory *history, const FhObject *object);
