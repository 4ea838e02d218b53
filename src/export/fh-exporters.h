/* Declares the function of each row of fh-export-table.h, for the file that defines it. */
#pragma once

#include "fh-export-job.h"

#define EXPORTER(name, ...) gboolean fh_export_##name(FhExport *job, GError **error);
#include "fh-export-table.h"
#undef EXPORTER
