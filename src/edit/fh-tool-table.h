/* The tools, in the tool bar's order. Whoever includes this defines TOOL().
 *
 * A row has the FhToolClass that the tool's file defines, and then the fields of an FhTool: id,
 * title, icon, shortcut, the layers that it works on, and the options that it shows. */
TOOL(fh_brush_tool, "brush", N_("Brush"), "fh-brush-symbolic", "b", TILES, STAMP_OPTIONS)
TOOL(fh_terrain_tool, "terrain", N_("Terrain Brush"), "fh-terrain-symbolic", "t", TILES, 0)
TOOL(fh_bucket_tool, "bucket", N_("Bucket Fill"), "fh-fill-symbolic", "f", TILES, FILL_OPTIONS)
TOOL(fh_shape_fill_tool, "shape-fill", N_("Shape Fill"), "fh-shape-fill-symbolic", "p", TILES,
     FILL_OPTIONS | FH_OPTION_ELLIPSE)
TOOL(fh_eraser_tool, "eraser", N_("Eraser"), "fh-eraser-symbolic", "e", TILES, 0)
TOOL(fh_select_rectangle_tool, "select-rectangle", N_("Select Rectangle"),
     "fh-select-rectangle-symbolic", "r", TILES, 0)
TOOL(fh_wand_tool, "wand", N_("Magic Wand"), "fh-wand-symbolic", "w", TILES, 0)
TOOL(fh_select_same_tool, "select-same", N_("Select Same Tile"), "fh-select-same-symbolic", "s",
     TILES, 0)
TOOL(fh_select_objects_tool, "select-objects", N_("Select Objects"), "fh-select-object-symbolic",
     "s", OBJECTS | FH_FOR_OTHER_LAYER, SNAP_OPTIONS | FH_OPTION_TURNS)
TOOL(fh_edit_points_tool, "edit-points", N_("Edit Points"), "fh-edit-points-symbolic", "o", OBJECTS,
     SNAP_OPTIONS)
TOOL(fh_class_tool, "insert-class", N_("Insert Game Object"), "fh-object-class-symbolic", "g",
     OBJECTS, SNAP_OPTIONS)
TOOL(fh_rectangle_tool, "insert-rectangle", N_("Insert Rectangle"), "fh-rectangle-symbolic", "r",
     OBJECTS, SNAP_OPTIONS)
TOOL(fh_ellipse_tool, "insert-ellipse", N_("Insert Ellipse"), "fh-ellipse-symbolic", "c", OBJECTS,
     SNAP_OPTIONS)
TOOL(fh_capsule_tool, "insert-capsule", N_("Insert Capsule"), "fh-capsule-symbolic", "<Shift>c",
     OBJECTS, SNAP_OPTIONS)
TOOL(fh_point_tool, "insert-point", N_("Insert Point"), "fh-point-symbolic", "i", OBJECTS,
     SNAP_OPTIONS)
TOOL(fh_polygon_tool, "insert-polygon", N_("Insert Polygon or Path"), "fh-polygon-symbolic", "p",
     OBJECTS, SNAP_OPTIONS)
TOOL(fh_tile_object_tool, "insert-tile", N_("Insert Tile"), "fh-tile-object-symbolic", "t", OBJECTS,
     SNAP_OPTIONS | FH_OPTION_TURNS)
TOOL(fh_text_tool, "insert-text", N_("Insert Text"), "fh-text-symbolic", "e", OBJECTS, SNAP_OPTIONS)
TOOL(fh_template_tool, "insert-template", N_("Insert Template"), "fh-template-symbolic", "v",
     OBJECTS, SNAP_OPTIONS)
TOOL(fh_offset_tool, "offset", N_("Offset Layers"), "fh-offset-layer-symbolic", "m",
     FH_FOR_ANY_LAYER, SNAP_OPTIONS)
