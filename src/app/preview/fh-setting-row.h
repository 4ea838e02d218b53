/* One setting in the tuning panel: its name, unit and control. Using the control edits the map. */
#pragma once

#include "fh-editor.h"
#include "fh-level.h"

#define FH_TYPE_SETTING_ROW (fh_setting_row_get_type())
G_DECLARE_FINAL_TYPE(FhSettingRow, fh_setting_row, FH, SETTING_ROW, GtkBox)

/* Borrows the editor. */
FhSettingRow *fh_setting_row_new(FhEditor *editor, int key);

/* Shows the setting's value, or hides the row if the movement has no use for it. */
void fh_setting_row_show(FhSettingRow *row, const FhSetup *setup);

/* Stores what has been typed and not yet entered. */
void fh_setting_row_finish_typing(FhSettingRow *row);
