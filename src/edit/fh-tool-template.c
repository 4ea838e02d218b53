/* Places instances of the chosen template. */
#include "fh-draw.h"
#include "fh-object-picking.h"
#include "fh-tools.h"

static const FhObject *model_of(const FhToolbox *toolbox)
{
    const char *path = toolbox->template_path;
    return path ? fh_template_load(toolbox->map, path, NULL) : NULL;
}

static const char *no_template(void)
{
    return _("Choose a template file first, or save an object as one.");
}

static FhObject draft_of(const FhToolbox *toolbox, const FhObject *model)
{
    const FhMap *map = toolbox->map;
    FhObject draft = *model;
    draft.node = (FhNode){.tag = FH_TAG_OBJECT};
    draft.template_object = model;
    draft.x = draft.y = 0;
    FhPoint offset = fh_toolbox_offset(toolbox, fh_placing_layer(toolbox));
    fh_draft_center_on(map, &draft, fh_point_minus(toolbox->pointer, offset));
    FhPoint pixel = fh_affine_apply(fh_map_projection(map), (FhPoint){draft.x, draft.y});
    FhPoint position =
        fh_placing_position(toolbox, fh_point_plus(pixel, offset), fh_snaps(toolbox, FH_CTRL));
    draft.x = position.x;
    draft.y = position.y;
    return draft;
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    if (toolbox->button == FH_BUTTON_LEFT && !model_of(toolbox))
        fh_toolbox_say(toolbox, no_template());
    return model_of(toolbox) && fh_placing_may_start(toolbox);
}

static void release(FhToolbox *toolbox, gpointer state)
{
    const FhObject *model = model_of(toolbox);
    if (!model)
        return;
    FhObject draft = draft_of(toolbox, model);
    FhLayer *layer = fh_placing_begin(toolbox, _("Insert a template"));
    fh_toolbox_select_object(toolbox, fh_edit_insert_template(toolbox->history, layer,
                                                              toolbox->template_path,
                                                              (FhPoint){draft.x, draft.y}, NULL));
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    const FhObject *model = model_of(toolbox);
    if (!model) {
        fh_draw_refusal(toolbox, no_template());
    } else if (fh_placing_may_draw(
                   toolbox, _("Click to place the template. Ctrl turns snapping on or off."))) {
        FhObject draft = draft_of(toolbox, model);
        fh_draw_draft(toolbox, &draft);
    }
}

const FhToolClass fh_template_tool = {.press = press, .release = release, .draw = draw};
