#include "fh-exporters.h"

#include <glib/gi18n-lib.h>

const FhExporter fh_exporters[] = {
#define EXPORTER(name, ...) {#name, __VA_ARGS__, fh_export_##name},
#include "fh-export-table.h"
    {0},
};
