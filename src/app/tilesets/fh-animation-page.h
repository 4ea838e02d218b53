/* The tileset editor's page for the frames of the first marked tile. */
#pragma once

#include "fh-draft.h"
#include "fh-job-page.h"

G_DECLARE_FINAL_TYPE(FhAnimationPage, fh_animation_page, FH, ANIMATION_PAGE, FhJobPage)

/* For its rows. The FhFrames are the page's, and are those of the last "frames-changed". */
const GArray *fh_animation_page_frames(FhAnimationPage *self);
void fh_animation_page_time_frame(FhAnimationPage *self, guint index, int duration_ms, guint key);
void fh_animation_page_move_frame(FhAnimationPage *self, guint from, guint to);
void fh_animation_page_remove_frame(FhAnimationPage *self, guint index);

/* Gives `count` frames, from `first`, the duration that is being typed in `field`. */
void fh_animation_page_draft(FhAnimationPage *self, FhDraft *draft, GtkSpinButton *field,
                             guint first, guint count);
