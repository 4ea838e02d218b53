/* The editor as the desktop sees it: its command line, its style, and its one window. */
#pragma once

#include <gio/gio.h>

GApplication *fh_application_new(void);
