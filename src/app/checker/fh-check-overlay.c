#include "fh-check-overlay.h"

#include "fh-overlay-picture.h"
#include "fh-play-drawing.h"
#include "fh-reach-drawing.h"

enum {
    MOST_MARKS = 200,
    MOST_ROUGH_BOXES = 4096,
};

struct FhCheckOverlay {
    FhEditor *editor;
    FhChecker *checker;
    FhOverlayPicture *reach;
    gboolean showing;
};

static void paint_reach(const FhOverlayPatch *patch, gpointer data)
{
    const FhCheckOverlay *self = data;
    const FhReport *report = fh_checker_answer(self->checker)->report;
    if (patch->is_rough && report->reach->len > MOST_ROUGH_BOXES)
        return;
    cairo_t *cr = fh_overlay_patch_begin(patch);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    fh_draw_reach(cr, fh_editor_map(self->editor), report);
    cairo_destroy(cr);
}

static void on_snapshot(GtkSnapshot *snapshot, const FhViewport *viewport, FhScreen screen,
                        gpointer data)
{
    FhCheckOverlay *self = data;
    const FhAnswer *answer = fh_checker_answer(self->checker);
    const FhMap *map = fh_editor_map(self->editor);
    gboolean tinted = answer->report && fh_editor_is_on(self->editor, "show-reach");
    if (tinted && viewport->width > 0 && viewport->height > 0)
        fh_overlay_picture_snapshot(self->reach, snapshot, viewport, screen);
    else
        fh_overlay_picture_clear(self->reach);

    double unit = 1 / viewport->zoom, margin = 4 * unit + MAX(map->tile_width, map->tile_height);
    for (guint i = 0, drawn = 0; i < answer->findings->len && drawn < MOST_MARKS; i++) {
        FhFinding finding = g_array_index(answer->findings, FhFinding, i);
        if (!finding.box.width || (!tinted && finding.kind >= FH_FINDING_UNDECIDED))
            continue;
        if (!tinted)
            finding.nearest.width = 0;
        FhBounds bounds = fh_finding_bounds(map, &finding);
        cairo_t *cr =
            fh_play_begin_drawing(snapshot, viewport,
                                  (FhBounds){bounds.left - margin, bounds.top - margin,
                                             bounds.right + margin, bounds.bottom + margin});
        if (cr) {
            fh_draw_finding(cr, map, &finding, unit);
            cairo_destroy(cr);
            drawn++;
        }
    }
}

static void on_changed(FhCheckOverlay *self)
{
    gboolean was_showing = self->showing;
    self->showing = fh_checker_answer(self->checker)->findings->len > 0 ||
                    fh_editor_is_on(self->editor, "show-reach");
    fh_overlay_picture_touch(self->reach, NULL);
    if (was_showing || self->showing)
        fh_editor_redraw(self->editor);
}

static const FhOverlay methods = {.snapshot = on_snapshot};
static const GActionEntry entry = {.name = "show-reach", .state = "false"};

FhCheckOverlay *fh_check_overlay_new(FhEditor *editor, FhChecker *checker)
{
    FhCheckOverlay *self = g_new0(FhCheckOverlay, 1);
    self->editor = editor;
    self->checker = checker;
    self->reach = fh_overlay_picture_new(editor, paint_reach, self);
    g_action_map_add_action_entries(fh_editor_actions(editor), &entry, 1, self);
    g_signal_connect_swapped(fh_editor_actions(editor), "action-state-changed::show-reach",
                             G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(checker, "changed", G_CALLBACK(on_changed), self);
    fh_editor_add_overlay(editor, &methods, self);
    return self;
}

void fh_check_overlay_free(FhCheckOverlay *overlay)
{
    g_signal_handlers_disconnect_by_data(fh_editor_actions(overlay->editor), overlay);
    g_signal_handlers_disconnect_by_data(overlay->checker, overlay);
    fh_editor_remove_overlay(overlay->editor, &methods, overlay);
    fh_overlay_picture_free(overlay->reach);
    g_free(overlay);
}
