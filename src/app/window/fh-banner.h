/* A line of news above a map, with one thing to do about it. Its button emits "clicked". */
#pragma once

#include <adwaita.h>

#define FH_TYPE_BANNER (fh_banner_get_type())
G_DECLARE_FINAL_TYPE(FhBanner, fh_banner, FH, BANNER, AdwBin)

/* `text` is plain; `button` may be NULL. Once dismissed, the same text is not shown again until
 * the banner has been hidden. */
void fh_banner_show(FhBanner *self, const char *text, const char *button);
void fh_banner_hide(FhBanner *self);
