/* Places the stamp's first tile as an object. */
#include "fh-draw.h"
#include "fh-object-picking.h"
#include "fh-tools.h"

static const FhTile *tile_of(const FhToolbox *toolbox, guint32 *gid)
{
    *gid = fh_toolbox_stamp(toolbox) ? fh_stamp_first_gid(fh_toolbox_stamp(toolbox)) : 0;
    return fh_map_tile(toolbox->map, *gid);
}

/* An object is turned by its rotation, which other programs read, and not by its gid. */
static FhObject draft_of(const FhToolbox *toolbox, const FhTile *tile, guint32 gid)
{
    const FhMap *map = toolbox->map;
    FhPoint size = {tile->source.width, tile->source.height};
    if (tile->tileset->sized_to_grid)
        size = (FhPoint){map->tile_width, map->tile_height};
    gboolean hexagonal = map->orientation == FH_HEXAGONAL;
    double rotation = 0;
    for (; gid & (hexagonal ? FH_FLIP_D | FH_TURN_120 : FH_FLIP_D); rotation += hexagonal ? 60 : 90)
        gid = fh_gid_turned(gid, hexagonal, FH_TURN_LEFT);

    FhBounds place =
        fh_placing_box(toolbox, map->orientation == FH_ISOMETRIC ? fh_grid_cell_size(map) : size);
    if (map->orientation == FH_ISOMETRIC)
        place = (FhBounds){place.right - size.x, place.bottom - size.y, place.right, place.bottom};
    FhObject draft = fh_object_draft(map, FH_SHAPE_TILE, gid, place);
    FhPoint middle = fh_bounds_center(fh_object_bounds(map, &draft));
    draft.rotation = rotation;
    fh_draft_center_on(map, &draft, middle);
    return draft;
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    guint32 gid = 0;
    if (toolbox->button == FH_BUTTON_LEFT && !tile_of(toolbox, &gid))
        fh_toolbox_say(toolbox, _("Choose a tile in the palette first."));
    return tile_of(toolbox, &gid) && fh_placing_may_start(toolbox);
}

static void release(FhToolbox *toolbox, gpointer state)
{
    guint32 gid = 0;
    const FhTile *tile = tile_of(toolbox, &gid);
    if (!tile)
        return;
    FhObject draft = draft_of(toolbox, tile, gid);
    FhLayer *layer = fh_placing_begin(toolbox, _("Add an object"));
    fh_toolbox_select_object(
        toolbox, fh_edit_add_object(toolbox->history, layer, fh_object_draft_node(&draft)));
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    guint32 gid = 0;
    const FhTile *tile = tile_of(toolbox, &gid);
    if (!tile) {
        fh_draw_refusal(toolbox, _("Choose a tile in the palette first."));
    } else if (fh_placing_may_draw(toolbox, _("Click to place the tile. X and Y flip it, and Z "
                                              "turns it. Ctrl turns snapping on or off."))) {
        FhObject draft = draft_of(toolbox, tile, gid);
        fh_draw_draft(toolbox, &draft);
    }
}

const FhToolClass fh_tile_object_tool = {.press = press, .release = release, .draw = draw};
