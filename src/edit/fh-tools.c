#include "fh-tools.h"

#define STAMP_OPTIONS (FH_OPTION_RANDOM | FH_OPTION_TURNS)
#define FILL_OPTIONS (STAMP_OPTIONS | FH_OPTION_TERRAIN_FILL)
#define SNAP_OPTIONS (FH_OPTION_SNAP | FH_OPTION_FINE_SNAP)
#define TILES FH_FOR_TILE_LAYER
#define OBJECTS FH_FOR_OBJECT_LAYER

static const FhTool tools[] = {
    {"brush", N_("Brush"), "fh-brush-symbolic", "b", TILES, STAMP_OPTIONS, &fh_brush_tool},
    {"terrain", N_("Terrain Brush"), "fh-terrain-symbolic", "t", TILES, 0, &fh_terrain_tool},
    {"bucket", N_("Bucket Fill"), "fh-fill-symbolic", "f", TILES, FILL_OPTIONS, &fh_bucket_tool},
    {"shape-fill", N_("Shape Fill"), "fh-shape-fill-symbolic", "p", TILES,
     FILL_OPTIONS | FH_OPTION_ELLIPSE, &fh_shape_fill_tool},
    {"eraser", N_("Eraser"), "fh-eraser-symbolic", "e", TILES, 0, &fh_eraser_tool},
    {"select-rectangle", N_("Select Rectangle"), "fh-select-rectangle-symbolic", "r", TILES, 0,
     &fh_select_rectangle_tool},
    {"wand", N_("Magic Wand"), "fh-wand-symbolic", "w", TILES, 0, &fh_wand_tool},
    {"select-same", N_("Select Same Tile"), "fh-select-same-symbolic", "s", TILES, 0,
     &fh_select_same_tool},
    {"select-objects", N_("Select Objects"), "fh-select-object-symbolic", "s",
     OBJECTS | FH_FOR_OTHER_LAYER, SNAP_OPTIONS | FH_OPTION_TURNS, &fh_select_objects_tool},
    {"edit-points", N_("Edit Points"), "fh-edit-points-symbolic", "o", OBJECTS, SNAP_OPTIONS,
     &fh_edit_points_tool},
    {"insert-class", N_("Insert Game Object"), "fh-object-class-symbolic", "g", OBJECTS,
     SNAP_OPTIONS, &fh_class_tool},
    {"insert-rectangle", N_("Insert Rectangle"), "fh-rectangle-symbolic", "r", OBJECTS,
     SNAP_OPTIONS, &fh_rectangle_tool},
    {"insert-ellipse", N_("Insert Ellipse"), "fh-ellipse-symbolic", "c", OBJECTS, SNAP_OPTIONS,
     &fh_ellipse_tool},
    {"insert-capsule", N_("Insert Capsule"), "fh-capsule-symbolic", "<Shift>c", OBJECTS,
     SNAP_OPTIONS, &fh_capsule_tool},
    {"insert-point", N_("Insert Point"), "fh-point-symbolic", "i", OBJECTS, SNAP_OPTIONS,
     &fh_point_tool},
    {"insert-polygon", N_("Insert Polygon or Path"), "fh-polygon-symbolic", "p", OBJECTS,
     SNAP_OPTIONS, &fh_polygon_tool},
    {"insert-tile", N_("Insert Tile"), "fh-tile-object-symbolic", "t", OBJECTS,
     SNAP_OPTIONS | FH_OPTION_TURNS, &fh_tile_object_tool},
    {"insert-text", N_("Insert Text"), "fh-text-symbolic", "e", OBJECTS, SNAP_OPTIONS,
     &fh_text_tool},
    {"insert-template", N_("Insert Template"), "fh-template-symbolic", "v", OBJECTS, SNAP_OPTIONS,
     &fh_template_tool},
    {"offset", N_("Offset Layers"), "fh-offset-layer-symbolic", "m", FH_FOR_ANY_LAYER, SNAP_OPTIONS,
     &fh_offset_tool},
    {0},
};

const FhTool *fh_tools(void)
{
    return tools;
}

const FhTool *fh_tool_find(const char *id)
{
    for (const FhTool *tool = tools; tool->id; tool++)
        if (g_strcmp0(tool->id, id) == 0)
            return tool;
    return NULL;
}
