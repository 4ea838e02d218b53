#include "fh-view-options.h"

#include "fh-settings.h"

static gboolean is_view_option(const char *name, GVariant *state)
{
    return state && g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN) &&
           (g_str_has_prefix(name, "show-") || g_str_equal(name, "wheel-zooms"));
}

static void remember(GActionGroup *actions, const char *name, GVariant *state)
{
    if (!is_view_option(name, state))
        return;
    g_autoptr(GVariant) old = g_settings_get_value(fh_settings(), "view-options");
    g_autoptr(GVariantDict) options = g_variant_dict_new(old);
    g_variant_dict_insert_value(options, name, state);
    g_settings_set_value(fh_settings(), "view-options", g_variant_dict_end(options));
}

void fh_view_options_bind(FhEditor *editor)
{
    GActionGroup *actions = G_ACTION_GROUP(fh_editor_actions(editor));
    g_autoptr(GVariant) options = g_settings_get_value(fh_settings(), "view-options");
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    for (char **name = names; *name; name++) {
        g_autoptr(GVariant) state = g_action_group_get_action_state(actions, *name);
        g_autoptr(GVariant) wanted = g_variant_lookup_value(options, *name, G_VARIANT_TYPE_BOOLEAN);
        if (wanted && is_view_option(*name, state))
            g_action_group_change_action_state(actions, *name, wanted);
    }
    g_signal_connect(actions, "action-state-changed", G_CALLBACK(remember), NULL);
}
