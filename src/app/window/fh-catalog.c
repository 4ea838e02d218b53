#include "fh-catalog.h"

#include <glib/gi18n.h>

enum {
    HIDDEN = FH_NOT_IN_MENU,
    MAX_SECTIONS = 8
};

typedef struct {
    FhGroup group;
    int section;
    const char *action, *title, *shortcuts;
} Row;

/* Where Tiled has a shortcut for the same thing, it is Tiled's. */
static const Row rows[] = {
    {FH_GROUP_FILE, 0, "win.new::starter/platformer", N_("New Platformer Level"), NULL},
    {FH_GROUP_FILE, 0, "win.new::starter/topdown", N_("New Top-Down Level"), NULL},
    {FH_GROUP_FILE, 0, "win.new::starter/grid", N_("New Grid Puzzle"), NULL},
    {FH_GROUP_FILE, 0, "win.new-map", N_("New Custom Map…"), "<Control>n"},
    {FH_GROUP_FILE, 1, "win.open", N_("Open…"), "<Control>o"},
    {FH_GROUP_FILE, 1, "win.open-recent", N_("Open Recent…"), "<Control>p"},
    {FH_GROUP_FILE, 1, "win.reopen", N_("Reopen Closed Map"), "<Control><Shift>t"},
    {FH_GROUP_FILE, 1, "win.reload", N_("Reload"), "<Control>r"},
    {FH_GROUP_FILE, 2, "win.save", N_("Save"), "<Control>s"},
    {FH_GROUP_FILE, 2, "win.save-as", N_("Save As…"), "<Control><Shift>s"},
    {FH_GROUP_FILE, 3, "map.export-as", N_("Export As…"), "<Control><Shift>e"},
    {FH_GROUP_FILE, 3, "map.export", N_("Export Again"), "<Control>e"},
    {FH_GROUP_FILE, 4, "win.close-map", N_("Close"), "<Control>w"},
    {FH_GROUP_FILE, 4, "win.close-all", N_("Close All"), "<Control><Shift>w"},
    {FH_GROUP_FILE, 4, "win.quit", N_("Quit"), "<Control>q"},
    {FH_GROUP_FILE, HIDDEN, "win.next-map", N_("Next Map"), "<Control>Tab|<Alt>Right"},
    {FH_GROUP_FILE, HIDDEN, "win.previous-map", N_("Previous Map"),
     "<Control><Shift>Tab|<Alt>Left"},

    {FH_GROUP_EDIT, 0, "map.undo", N_("Undo"), "<Control>z"},
    {FH_GROUP_EDIT, 0, "map.redo", N_("Redo"), "<Control>y|<Control><Shift>z"},

    {FH_GROUP_VIEW, 0, "map.zoom-in", N_("Zoom In"),
     "plus|equal|KP_Add|<Control>plus|<Control>equal|<Control>KP_Add"},
    {FH_GROUP_VIEW, 0, "map.zoom-out", N_("Zoom Out"),
     "minus|KP_Subtract|<Control>minus|<Control>KP_Subtract"},
    {FH_GROUP_VIEW, 0, "map.zoom-normal", N_("Actual Size"), "<Control>0|<Control>KP_0"},
    {FH_GROUP_VIEW, 0, "map.zoom-fit", N_("Fit Map"), "<Control>slash|<Control>KP_Divide"},
    {FH_GROUP_VIEW, 0, "map.wheel-zooms", N_("Zoom with the Wheel"), NULL},
    {FH_GROUP_VIEW, 1, "map.show-grid", N_("Show Grid"), "<Control>g"},
    {FH_GROUP_VIEW, 1, "map.highlight-layer", N_("Dim Other Layers"), "h"},
    {FH_GROUP_VIEW, 1, "map.show-names", N_("Show Object Names"), NULL},
    {FH_GROUP_VIEW, 1, "map.show-animations", N_("Animate Tiles"), NULL},
    {FH_GROUP_VIEW, 1, "map.show-parallax", N_("Show Parallax"), NULL},
    {FH_GROUP_VIEW, 2, "win.side-bar", N_("Side Bar"), "F9"},
    {FH_GROUP_TOOLS, HIDDEN, "map.switch-focus", N_("Go to the Palette, or Back to the Canvas"),
     "q"},
    {FH_GROUP_VIEW, 2, "win.minimap", N_("Minimap"), NULL},
    {FH_GROUP_VIEW, 2, "win.fullscreen", N_("Full Screen"), "F11"},
    {FH_GROUP_VIEW, 3, "win.color-scheme::system", N_("System Style"), NULL},
    {FH_GROUP_VIEW, 3, "win.color-scheme::light", N_("Light Style"), NULL},
    {FH_GROUP_VIEW, 3, "win.color-scheme::dark", N_("Dark Style"), NULL},

    {FH_GROUP_MAP, 0, "map.inspect-map", N_("Map Properties"), NULL},
    {FH_GROUP_MAP, 1, "map.resize", N_("Resize Map…"), NULL},
    {FH_GROUP_MAP, 1, "map.shift", N_("Shift Map…"), NULL},
    {FH_GROUP_MAP, 2, "map.add-tileset", N_("Add Tileset…"), NULL},
    {FH_GROUP_MAP, 2, "map.edit-collision", N_("Edit Tile Collision…"), "<Control><Shift>o"},
    {FH_GROUP_MAP, 2, "map.edit-animation", N_("Edit Tile Animation…"), NULL},
    {FH_GROUP_MAP, 2, "map.edit-terrain", N_("Edit Terrains…"), NULL},
    {FH_GROUP_MAP, 2, "map.paint-collision", N_("Paint Collision in the Palette"), NULL},
    {FH_GROUP_MAP, HIDDEN, "map.inspect-tileset", N_("Tileset Properties"), NULL},
    {FH_GROUP_MAP, HIDDEN, "map.inspect-tiles", N_("Tile Properties"), NULL},
    {FH_GROUP_MAP, HIDDEN, "map.change-sheet", N_("Change Tile Size…"), NULL},
    {FH_GROUP_MAP, HIDDEN, "map.add-tile-images", N_("Add Images to the Collection…"), NULL},
    {FH_GROUP_MAP, HIDDEN, "map.remove-tiles", N_("Remove Selected Tiles"), NULL},
    {FH_GROUP_MAP, HIDDEN, "map.embed-tileset", N_("Embed Tileset in the Map"), NULL},
    {FH_GROUP_MAP, HIDDEN, "map.extract-tileset", N_("Extract Tileset to a File…"), NULL},
    {FH_GROUP_MAP, HIDDEN, "map.remove-tileset", N_("Remove Tileset"), NULL},
    {FH_GROUP_MAP, 2, "map.reload-images", N_("Reload Images"), "<Control>t"},
    {FH_GROUP_MAP, 4, "map.go-to-cell", N_("Go to Cell…"), "<Control><Shift>g"},
    {FH_GROUP_MAP, 4, "map.copy-position", N_("Copy the Pointer’s Cell"), "<Alt>c"},

    {FH_GROUP_OBJECT, 0, "win.find-object", N_("Find Object…"), "<Control>f"},
    {FH_GROUP_OBJECT, 0, "map.rename-object", N_("Rename Object"), "F2"},

    {FH_GROUP_LAYER, 3, "map.rename-layer", N_("Rename Layer"), "F2"},
    {FH_GROUP_LAYER, 3, "map.inspect-layer", N_("Layer Properties"), NULL},

    {FH_GROUP_MAP, HIDDEN, "map.previous-tileset", N_("Previous Tileset"), "bracketleft"},
    {FH_GROUP_MAP, HIDDEN, "map.next-tileset", N_("Next Tileset"), "bracketright"},

    {FH_GROUP_OBJECT, 3, "map.choose-template", N_("Place a Template…"), NULL},
    {FH_GROUP_OBJECT, 3, "map.save-as-template", N_("Save as Template…"), NULL},

    {FH_GROUP_PLAY, 0, "map.play", N_("Play"), "F5"},
    {FH_GROUP_PLAY, 0, "map.play-here", N_("Play from the Pointer"), "<Shift>F5"},
    {FH_GROUP_PLAY, 0, "map.play-restart", N_("Restart"), "<Control>F5"},
    {FH_GROUP_PLAY, 0, "map.play-pause", N_("Pause"), "F6"},
    {FH_GROUP_PLAY, 0, "map.play-slow", N_("Slow Motion"), "<Shift>F6"},
    {FH_GROUP_PLAY, HIDDEN, "map.play-tick", N_("One Tick On"), "F7"},
    {FH_GROUP_PLAY, HIDDEN, "map.play-back", N_("One Tick Back"), "<Shift>F7"},
    {FH_GROUP_PLAY, HIDDEN, "map.play-undo-move", N_("Undo Move"), "F8"},
    {FH_GROUP_PLAY, 1, "map.show-collision", N_("Show Collision"), "k"},
    {FH_GROUP_PLAY, 1, "map.show-arcs", N_("Show Jump Arcs"), "j"},
    {FH_GROUP_PLAY, 1, "map.show-trail", N_("Show Trail"), NULL},
    {FH_GROUP_PLAY, 1, "map.show-physics", N_("Show Physics"), NULL},
    {FH_GROUP_PLAY, 2, "map.findings", N_("Findings"), "F3"},
    {FH_GROUP_PLAY, 2, "map.watch-route", N_("Watch the Route"), "<Shift>F3"},
    {FH_GROUP_PLAY, 2, "map.show-reach", N_("Show What Can Be Reached"), "l"},
    {FH_GROUP_PLAY, 2, "map.show-check", N_("Check While I Edit"), NULL},
    {FH_GROUP_PLAY, 3, "map.tuning", N_("Tuning"), "F4"},
    {FH_GROUP_PLAY, HIDDEN, "map.sprite-choose", N_("Choose the Character’s Sprite…"), NULL},
    {FH_GROUP_PLAY, HIDDEN, "map.profile-save", N_("Save Settings to Profile…"), NULL},
    {FH_GROUP_PLAY, 3, "map.recording-open", N_("Open Recording…"), NULL},
    {FH_GROUP_PLAY, 3, "map.recording-save", N_("Save Recording…"), NULL},
    {FH_GROUP_PLAY, HIDDEN, "map.trace-save", N_("Save Trace…"), NULL},
    {FH_GROUP_PLAY, 5, "win.preview-place::right", N_("Play Beside the Canvas"), NULL},
    {FH_GROUP_PLAY, 5, "win.preview-place::below", N_("Play Below the Canvas"), NULL},
    {FH_GROUP_PLAY, 5, "win.preview-place::fill", N_("Play in the Whole Window"), NULL},

    {FH_GROUP_HELP, 0, "win.search-commands", N_("Search Commands…"), "<Control><Shift>p"},
    {FH_GROUP_HELP, 0, "win.shortcuts", N_("Keyboard Shortcuts"), "<Control>question|F1"},
    {FH_GROUP_HELP, 1, "win.new::samples/platformer", N_("Platformer Sample"), NULL},
    {FH_GROUP_HELP, 1, "win.new::samples/topdown", N_("Top-Down Sample"), NULL},
    {FH_GROUP_HELP, 1, "win.new::samples/grid", N_("Grid Puzzle Sample"), NULL},
    {FH_GROUP_HELP, 2, "win.about", N_("About Foothold"), NULL},
};

static const struct {
    FhGroup group;
    int section;
} command_places[] = {
    [FH_MENU_NONE] = {FH_GROUP_TOOLS, HIDDEN}, [FH_MENU_EDIT] = {FH_GROUP_EDIT, 1},
    [FH_MENU_SELECT] = {FH_GROUP_EDIT, 2},     [FH_MENU_OBJECT] = {FH_GROUP_OBJECT, 1},
    [FH_MENU_LAYER] = {FH_GROUP_LAYER, 1},     [FH_MENU_MAP] = {FH_GROUP_MAP, 1},
};

/* Commands that are not in their menu's usual section, by the start of their ids. */
static const struct {
    const char *prefix;
    int section;
} command_sections[] = {
    {"flip-", 3},
    {"rotate-", 3},
    {"add-", 0},
    {"layer-by-", HIDDEN},
    {"select-layer-", HIDDEN},
    {"hide-other-", HIDDEN},
    {"lock-other-", HIDDEN},
    {"raise-layers", 2},
    {"lower-layers", 2},
    {"hide-", 2},
    {"lock-", 2},
};

static const char *const menu_labels[] = {
    [FH_GROUP_FILE] = N_("_File"),   [FH_GROUP_EDIT] = N_("_Edit"),
    [FH_GROUP_VIEW] = N_("_View"),   [FH_GROUP_MAP] = N_("_Map"),
    [FH_GROUP_LAYER] = N_("_Layer"), [FH_GROUP_OBJECT] = N_("_Object"),
    [FH_GROUP_PLAY] = N_("_Play"),   [FH_GROUP_HELP] = N_("_Help"),
    [FH_GROUP_TOOLS] = N_("Tools"),
};

static void add_entry(GArray *entries, Row row, const FhTool *tool)
{
    FhCatalogEntry entry = {row.group,    row.section,   g_intern_string(row.action),
                            _(row.title), row.shortcuts, tool};
    g_array_append_val(entries, entry);
}

static int section_of(const FhToolboxCommand *command)
{
    for (gsize i = 0; i < G_N_ELEMENTS(command_sections); i++) {
        if (g_str_has_prefix(command->id, command_sections[i].prefix))
            return command_sections[i].section;
    }
    return command_places[command->menu].section;
}

const FhCatalogEntry *fh_catalog(void)
{
    static GArray *entries;
    if (entries)
        return (const FhCatalogEntry *)entries->data;

    entries = g_array_new(TRUE, TRUE, sizeof(FhCatalogEntry));
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        add_entry(entries, rows[i], NULL);
    for (const FhTool *tool = fh_tools(); tool->id; tool++) {
        g_autofree char *action = g_strconcat("map.tool::", tool->id, NULL);
        add_entry(entries, (Row){FH_GROUP_TOOLS, HIDDEN, action, tool->title, tool->shortcut},
                  tool);
    }
    for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++) {
        g_autofree char *action = g_strconcat("map.", command->id, NULL);
        add_entry(entries,
                  (Row){command_places[command->menu].group, section_of(command), action,
                        command->title, command->shortcut},
                  NULL);
    }
    return (const FhCatalogEntry *)entries->data;
}

/* Translated, with a mnemonic or without. */
static const char *menu_label(FhGroup group)
{
    return _(menu_labels[group]);
}

char *fh_group_title(FhGroup group)
{
    /* Where a script has no letter for it, a mnemonic follows the word: "(_F)". */
    g_autoptr(GRegex) mnemonic = g_regex_new("\\(_.\\)|_", 0, 0, NULL);
    return g_regex_replace_literal(mnemonic, menu_label(group), -1, 0, "", 0, NULL);
}

static char *first_shortcut(const char *shortcuts)
{
    return g_strndup(shortcuts, strcspn(shortcuts, "|"));
}

char *fh_shortcut_label(const char *shortcuts)
{
    g_autofree char *first = first_shortcut(shortcuts ? shortcuts : "");
    guint key;
    GdkModifierType modifiers;
    if (!gtk_accelerator_parse(first, &key, &modifiers))
        return g_strdup("");
    return gtk_accelerator_get_label(key, modifiers);
}

char *fh_title_with_shortcut(const char *title, const char *shortcuts)
{
    if (!shortcuts)
        return g_strdup(title);
    g_autofree char *label = fh_shortcut_label(shortcuts);
    /* Translators: a tooltip, such as "Save (Ctrl+S)". */
    return g_strdup_printf(_("%s (%s)"), title, label);
}

static void append_section(GMenu *menu, FhGroup group, int index)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (const FhCatalogEntry *entry = fh_catalog(); entry->action; entry++) {
        if (entry->group != group || entry->section != index)
            continue;
        g_autoptr(GMenuItem) item = g_menu_item_new(entry->title, entry->action);
        if (entry->shortcuts) {
            g_autofree char *shortcut = first_shortcut(entry->shortcuts);
            g_menu_item_set_attribute(item, "accel", "s", shortcut);
        }
        g_menu_append_item(section, item);
    }
    if (g_menu_model_get_n_items(G_MENU_MODEL(section)) > 0)
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

void fh_catalog_fill_menu(GMenu *menu, FhGroup group)
{
    for (int section = 0; section < MAX_SECTIONS; section++)
        append_section(menu, group, section);
}

GMenuModel *fh_catalog_menus(void)
{
    GMenu *bar = g_menu_new();
    for (FhGroup group = 0; group < FH_GROUP_TOOLS; group++) {
        g_autoptr(GMenu) menu = g_menu_new();
        g_menu_append_submenu(bar, menu_label(group), G_MENU_MODEL(menu));
    }
    return G_MENU_MODEL(bar);
}
