/* Sets libxml2 up, and turns its complaints into messages that name the likely cause. */
#pragma once

#include "fh-markup.h"

#include <libxml/xmlerror.h>

/* Before any other call to libxml2, on any thread. */
void fh_xml_init(void);

/* Refuses what is plainly not XML. `text` follows the declaration. */
gboolean fh_xml_check_start(const char *path, FhSpan text, GError **error);

/* FALSE for remarks after which nothing is lost, such as on an undeclared namespace prefix. */
gboolean fh_xml_error_matters(const xmlError *cause);

/* `text` is what has not been accepted, and starts on `line`. */
void fh_xml_error_explain(const xmlError *cause, const char *path, FhSpan text, guint line,
                          gboolean cut_short, GError **error);
