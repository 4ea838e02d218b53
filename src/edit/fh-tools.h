/* The behaviours that the table of tools is made of. */
#pragma once

#include "fh-tool.h"

extern const FhToolClass fh_brush_tool, fh_terrain_tool, fh_bucket_tool, fh_shape_fill_tool,
    fh_eraser_tool;
extern const FhToolClass fh_select_rectangle_tool, fh_wand_tool, fh_select_same_tool;
extern const FhToolClass fh_select_objects_tool, fh_edit_points_tool;
extern const FhToolClass fh_rectangle_tool, fh_ellipse_tool, fh_capsule_tool, fh_point_tool,
    fh_text_tool, fh_class_tool;
extern const FhToolClass fh_polygon_tool, fh_tile_object_tool, fh_template_tool, fh_offset_tool;
