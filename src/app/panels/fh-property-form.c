#include "fh-property-form.h"

#include "fh-dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    FhFormField *field;
    FhPropertyDefined defined;
    GtkEditable *name;
    GtkDropDown *chooser;
    GArray *types; /* FhPropertyDefinitions with interned strings */
    gboolean named;
} Form;

static const char *const plain_types[][2] = {
    {"string", N_("Text")},    {"int", N_("Whole number")}, {"float", N_("Number")},
    {"bool", N_("Yes or no")}, {"color", N_("Colour")},     {"file", N_("File")},
    {"object", N_("Object")},  {"list", N_("List")},
};

static void add_type(Form *form, const char *title, const char *type, const char *property_type)
{
    FhPropertyDefinition definition = {NULL, g_intern_string(type), g_intern_string(property_type)};
    g_array_append_val(form->types, definition);
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(form->chooser)), title);
}

static void list_types(Form *form, const FhProject *project)
{
    for (gsize i = 0; i < G_N_ELEMENTS(plain_types); i++)
        add_type(form, _(plain_types[i][1]), plain_types[i][0], NULL);
    for (guint i = 0; project && i < project->enum_count; i++) {
        const FhProjectEnum *type = &project->enums[i];
        add_type(form, type->name, type->stored_as_int ? "int" : "string", type->name);
    }
    for (guint i = 0; project && i < project->class_count; i++) {
        const FhProjectClass *class = &project->classes[i];
        if (g_strv_contains((const char *const *)class->uses, "property"))
            add_type(form, class->name, "class", class->name);
    }
}

/* A type that no project explains is offered too, so that renaming keeps it. */
static void select_present_type(Form *form)
{
    const FhFormField *field = form->field;
    guint place = 0;
    for (; place < form->types->len; place++) {
        const FhPropertyDefinition *type = &g_array_index(form->types, FhPropertyDefinition, place);
        if (g_str_equal(type->type, field->type) &&
            g_strcmp0(type->property_type, field->property_type) == 0)
            break;
    }
    if (place == form->types->len)
        add_type(form, field->property_type ? field->property_type : field->type, field->type,
                 field->property_type);
    gtk_drop_down_set_selected(form->chooser, place);
}

static void on_answered(GtkWidget *parent, int answer, gpointer data)
{
    g_autofree Form *form = data;
    FhPropertyDefinition definition =
        g_array_index(form->types, FhPropertyDefinition, gtk_drop_down_get_selected(form->chooser));
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(form->name)));
    definition.name = form->named ? name : NULL;
    if (answer == 1)
        form->defined(parent, form->field, &definition);
    g_array_unref(form->types);
    fh_field_unref(form->field);
}

void fh_ask_for_property(GtkWidget *parent, const FhProject *project, FhFormField *field,
                         gboolean adding, FhPropertyDefined defined)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/dev/foothold/Foothold/ui/fh-property-form.ui");
    Form *form = g_new(Form, 1);
    *form = (Form){fh_field_ref(field),
                   defined,
                   GTK_EDITABLE(gtk_builder_get_object(builder, "name")),
                   GTK_DROP_DOWN(gtk_builder_get_object(builder, "type")),
                   g_array_new(FALSE, FALSE, sizeof(FhPropertyDefinition)),
                   adding ? g_strcmp0(field->type, "list") != 0 : !field->is_item};
    list_types(form, project);
    gtk_widget_set_visible(GTK_WIDGET(form->name), form->named);
    if (!adding) {
        gtk_editable_set_text(form->name, field->label);
        select_present_type(form);
    }
    FhQuestion question = {
        .heading = form->named ? (adding ? _("Add a Property") : _("Change the Property"))
                               : (adding ? _("Add an Item") : _("Change the Item")),
        .extra = GTK_WIDGET(gtk_builder_get_object(builder, "form")),
        .answers = {{_("_Cancel"), FH_ANSWER_PLAIN},
                    {adding ? _("_Add") : _("C_hange"), FH_ANSWER_SUGGESTED}},
    };
    fh_ask(parent, &question, on_answered, form);
    if (form->named)
        gtk_widget_grab_focus(GTK_WIDGET(form->name));
}
