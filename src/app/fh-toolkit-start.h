/* Starts libadwaita, with what the first frame will need loading on other threads meanwhile. */
#pragma once

/* Before GTK starts, and before there are any threads. */
void fh_toolkit_prepare(void);

/* Once GTK has started. */
void fh_toolkit_start(void);
