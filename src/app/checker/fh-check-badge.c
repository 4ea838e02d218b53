#include "fh-check-badge.h"

#include "fh-check-overlay.h"
#include "fh-finding-row.h"
#include "fh-reach-drawing.h"

#include <glib/gi18n.h>

enum {
    MOST_ROWS = 100
};

struct _FhCheckBadge {
    AdwBin parent;
    GtkMenuButton *button;
    GtkImage *icon;
    GtkLabel *verdict, *count, *summary, *more;
    GtkWidget *popover, *scroller;
    GtkListBox *list;
    FhEditor *editor;
    FhChecker *checker;
    FhCheckOverlay *overlay;
};

G_DEFINE_FINAL_TYPE(FhCheckBadge, fh_check_badge, ADW_TYPE_BIN)

static gboolean can_be_finished(const FhAnswer *answer)
{
    return answer->report && !answer->outdated && answer->report->finish >= 0;
}

static const char *verdict_text(FhCheckBadge *self, const FhAnswer *answer)
{
    if (!fh_editor_is_on(self->editor, "show-check"))
        return _("Not checked");
    if (answer->checking && !can_be_finished(answer))
        return _("Checking");
    return answer->report ? fh_finish_text(answer->report) : _("Cannot be played");
}

static char *summary_text(FhCheckBadge *self, const FhAnswer *answer)
{
    if (!fh_editor_is_on(self->editor, "show-check"))
        return g_strdup(_("Turn checking on to learn whether the level can be finished."));
    if (!can_be_finished(answer))
        return g_strdup(verdict_text(self, answer));
    double seconds =
        (double)fh_report_target(answer->report, (guint)answer->report->finish)->ticks /
        FH_TICKS_PER_SECOND;
    if (answer->checking)
        return g_strdup_printf(_("A route finishes the level in %.1f s. Checking the rest…"),
                               seconds);
    if (answer->report->traps_undecided)
        return g_strdup_printf(
            _("A route finishes the level in %.1f s. The search for traps ran out of time."),
            seconds);
    return g_strdup_printf(_("A route finishes the level in %.1f s."), seconds);
}

static const FhFinding *finding_of(FhCheckBadge *self, GtkListBoxRow *row)
{
    return &g_array_index(fh_checker_answer(self->checker)->findings, FhFinding,
                          gtk_list_box_row_get_index(row));
}

static void on_row_activated(FhCheckBadge *self, GtkListBoxRow *row)
{
    FhBounds bounds = fh_finding_bounds(fh_editor_map(self->editor), finding_of(self, row));
    gtk_menu_button_popdown(self->button);
    fh_editor_turn(self->editor, "show-reach", TRUE);
    fh_editor_reveal(self->editor, bounds);
}

static void on_row_watched(FhCheckBadge *self, GtkListBoxRow *row)
{
    FhLegId route = finding_of(self, row)->route;
    gtk_menu_button_popdown(self->button);
    fh_checker_watch(self->checker, route);
}

static void fill_list(FhCheckBadge *self)
{
    const FhAnswer *answer = fh_checker_answer(self->checker);
    guint count = answer->outdated ? 0 : answer->findings->len;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    for (guint i = 0; i < MIN(count, MOST_ROWS); i++) {
        GtkWidget *row = fh_finding_row_new(&g_array_index(answer->findings, FhFinding, i));
        g_signal_connect_swapped(row, "watch", G_CALLBACK(on_row_watched), self);
        gtk_list_box_append(self->list, row);
    }

    guint rest = count - MIN(count, MOST_ROWS);
    g_autofree char *more = g_strdup_printf(ngettext("And %u more", "And %u more", rest), rest);
    g_autofree char *summary = summary_text(self, answer);
    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->more, more);
    gtk_widget_set_visible(GTK_WIDGET(self->more), rest > 0);
    gtk_widget_set_visible(self->scroller, count > 0);
}

static void on_changed(FhCheckBadge *self)
{
    const FhAnswer *answer = fh_checker_answer(self->checker);
    guint count = answer->checking ? 0 : fh_findings_count(answer->findings);
    gboolean fine = can_be_finished(answer);
    const char *style = fine ? "success" : count ? "warning" : "dim-label";
    g_autofree char *findings =
        g_strdup_printf(ngettext("%u finding", "%u findings", count), count);

    gtk_label_set_text(self->verdict, verdict_text(self, answer));
    gtk_label_set_text(self->count, findings);
    gtk_widget_set_visible(GTK_WIDGET(self->count), count > 0);
    gtk_image_set_from_icon_name(self->icon, fine    ? "emblem-ok-symbolic"
                                             : count ? "dialog-warning-symbolic"
                                                     : "content-loading-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){style, NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, verdict_text(self, answer),
                                   -1);
    if (gtk_widget_get_visible(self->popover))
        fill_list(self);
}

static void on_watch_clicked(FhCheckBadge *self)
{
    gtk_menu_button_popdown(self->button);
}

GtkWidget *fh_check_badge_new(FhEditor *editor)
{
    FhCheckBadge *self = g_object_new(FH_TYPE_CHECK_BADGE, NULL);
    self->editor = g_object_ref(editor);
    self->checker = fh_checker_new(editor);
    self->overlay = fh_check_overlay_new(editor, self->checker);
    g_autoptr(GSimpleAction) findings = g_simple_action_new("findings", NULL);
    g_signal_connect_object(findings, "activate", G_CALLBACK(gtk_menu_button_popup), self->button,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(fh_editor_actions(editor), G_ACTION(findings));
    g_signal_connect_object(self->checker, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    on_changed(self);
    return GTK_WIDGET(self);
}

static void fh_check_badge_dispose(GObject *object)
{
    FhCheckBadge *self = FH_CHECK_BADGE(object);
    g_clear_pointer(&self->overlay, fh_check_overlay_free);
    g_clear_object(&self->checker);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fh_check_badge_parent_class)->dispose(object);
}

static void fh_check_badge_class_init(FhCheckBadgeClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fh_check_badge_dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-check-badge.ui");
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, button);
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, icon);
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, verdict);
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, count);
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, summary);
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, more);
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, popover);
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, scroller);
    gtk_widget_class_bind_template_child(widget, FhCheckBadge, list);
    gtk_widget_class_bind_template_callback(widget, fill_list);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
    gtk_widget_class_bind_template_callback(widget, on_watch_clicked);
}

static void fh_check_badge_init(FhCheckBadge *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
