/* The function of each row of fh_exporters. */
#pragma once

#include "fh-export-job.h"

gboolean fh_export_tmx(FhExport *job, GError **error);
gboolean fh_export_tmj(FhExport *job, GError **error);
gboolean fh_export_png(FhExport *job, GError **error);
gboolean fh_export_csv(FhExport *job, GError **error);
gboolean fh_export_godot4(FhExport *job, GError **error);
gboolean fh_export_godot3(FhExport *job, GError **error);
gboolean fh_export_c(FhExport *job, GError **error);
gboolean fh_export_phaser(FhExport *job, GError **error);
gboolean fh_export_lua(FhExport *job, GError **error);
gboolean fh_export_ldtk(FhExport *job, GError **error);
gboolean fh_export_gamemaker(FhExport *job, GError **error);
gboolean fh_export_defold(FhExport *job, GError **error);
