#include "fh-tools.h"

#define STAMP_OPTIONS (FH_OPTION_RANDOM | FH_OPTION_TURNS)
#define FILL_OPTIONS (STAMP_OPTIONS | FH_OPTION_TERRAIN_FILL)
#define SNAP_OPTIONS (FH_OPTION_SNAP | FH_OPTION_FINE_SNAP)
#define TILES FH_FOR_TILE_LAYER
#define OBJECTS FH_FOR_OBJECT_LAYER

static const FhTool tools[] = {
#define TOOL(class, ...) {__VA_ARGS__, &(class)},
#include "fh-tool-table.h"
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
