"""Uses the editor at random, with play and the checker running: monkey.py SECONDS [SEED].

It fails on a crash, a GTK complaint or, in build-checked, a sanitizer report, and says what it did
last. A long run also fails if it has not got around the editor. Run it as driver.py says for a
script.
"""

import collections
import random
import re
import sys
import time

from driver import LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP, by_hand
from running import COMPLAINT, TOOLKIT_FAULTS

KEYS = [
    *"btfwpersoivcxyzdhjkl123",
    *"Escape Return Delete Tab Left Right Up Down space Page_Up bracketright plus minus".split(),
    *"F2 F3 F4 F6 F7 F8 shift+F3 shift+F5 shift+F7 ctrl+F5 shift+Tab Menu".split(),
    *(f"ctrl+{key}" for key in "z z z z y y a i x c v d g h l j 1 slash Prior Next Tab".split()),
    *(f"ctrl+shift+{key}" for key in "z a d j Up Down".split()),
]
CANVAS_KEYS = [*"btfwpersoxyz", "Delete", "Escape", *(f"ctrl+{key}" for key in "zzyxcvd")]
# None has a slash, so that no field comes to name a file outside the run's folder.
WORDS = ["0", "1", "7", "24", "-3", "0.5", "1e9", "99", "#f00", "<b>&", "a_b", "%s", "spawn", " "]
BUILT_IN = [
    f"{kind}/{name}"
    for kind in ("samples", "starter")
    for name in ("grid", "topdown", "platformer")
]
CONTROLS = {
    *"GtkButton GtkToggleButton GtkCheckButton GtkSwitch GtkScale GtkText GtkTextView".split(),
    *"GtkModelButton GtkListItemWidget GtkListBoxRow GtkFlowBoxChild GtkPopoverMenuBarItem".split(),
    *"GtkColorSwatch GtkPanedHandle GtkExpander GtkScrollbar AdwTab AdwActionRow".split(),
    *"FhTileGrid FhShapeView FhSheetView FhMinimap FhPlayView FhLayerRow".split(),
}
# GTK 4.8 miscounts pressed widgets if the pointer enters a menu of its own before that is drawn.
OPEN_ON_PRESS = {"GtkText", "GtkTextView", "GtkPopoverMenuBarItem", "GtkColorSwatch"}
# These would end the run, or need a target.
AVOIDED = re.compile(
    r"win.quit|.*-paths?|win.(new|color-scheme|preview-place)"
    r"|map.(tool|viewport|zoom-to|center-on|play-seek|play-inputs|tuning-preset)"
)
# What a run of at least LONG_RUN acts must have met: so many kinds of each.
LONG_RUN = 1000
LEAST_REACH = {"tools": 10, "edits": 15, "panels": 15, "dialogs": 8, "commands": 40}
WIDTH, HEIGHT, MOST_TABS = 1280, 800, 4
STRAY = 100  # pixels from the corner, beyond which a dragged window leaves the screen


def own_parts(widget):
    """The editor's own widgets around this one, from the inside out."""
    while widget:
        if widget.type.startswith("Fh"):
            yield widget.type
        widget = widget.parent


class Monkey:
    def __init__(self, editor, seed):
        self.editor, self.chance = editor, random.Random(seed)
        self.folder = editor.home / "maps"
        self.folder.mkdir()
        self.reach = collections.defaultdict(collections.Counter)
        self.tried = collections.Counter()
        self.acts = []
        self.widgets = []
        self.detour = 0  # acts in a row in dialogs and menus

    def send(self, what, *words):
        self.acts.append(f"{what}: {' '.join(map(str, words))}")
        self.editor.xdotool(*words)

    def command(self, action, target=None):
        self.acts.append(f"{action} {target or ''}")
        self.reach["commands"][action] += 1
        # A user's command comes by a key or a click, which hides the tooltip. GTK 4.8 complains if
        # one is left showing, and moves to a dialog that opens.
        self.editor.xdotool("key", "--delay", 0, "Shift_L")
        self.editor.activate(action, target)

    def seldom_tried(self, choices, name):
        """So that a rare button gets its turn among a hundred fields."""
        weights = [1 / (1 + self.tried[name(choice)]) ** 2 for choice in choices]
        [choice] = self.chance.choices(choices, weights)
        self.tried[name(choice)] += 1
        return choice

    def all(self, kind):
        return [widget for widget in self.widgets if widget.type == kind]

    def within(self, widget):
        chance = self.chance.random
        return widget.at(widget.width * chance(), widget.height * chance()).moves()

    def key(self, key=None):
        self.send("key", "key", "--delay", 0, key or self.chance.choice(KEYS))

    def pointer(self, widget, drags):
        """Clicks, scrolls or drags, now and then with a key held or pressed on the way."""
        what = f"{widget.type} {widget.name or widget.text!r} in {next(own_parts(widget), '')}"
        self.reach["panels"].update(own_parts(widget))
        button = self.chance.choice([LEFT] * 12 + [RIGHT, RIGHT, MIDDLE, WHEEL_UP, WHEEL_DOWN])
        down, up = ["mousedown", button], ["mouseup", button]
        held = self.chance.choice([None] * 8 + ["shift", "ctrl", "alt"])
        if held:
            down, up = ["keydown", held, *down], [*up, "keyup", held]
        has_gtks_menu = widget.type in OPEN_ON_PRESS or widget.is_inside("GtkWindowHandle")
        opens_menu = button == RIGHT and has_gtks_menu
        if button > RIGHT or self.chance.random() > drags or opens_menu:
            self.send(what, *self.within(widget), *(down + up) * self.chance.choice([1] * 7 + [2]))
            return
        if widget.type in OPEN_ON_PRESS:
            self.send(what, *self.within(widget), *down)
        else:
            self.send(what, *self.within(widget), *down, *self.within(widget))
        if self.chance.random() < 0.2:
            self.key()
        far = self.chance.random() < 0.2
        self.send("drag", *self.within(self.widgets[0] if far else widget), *up)

    def use_control(self):
        def name(widget):
            return widget.type, next(own_parts(widget), ""), widget.tooltip, widget.id

        popovers = [each for each in self.widgets if each.type.endswith(("Popover", "PopoverMenu"))]
        controls = [
            widget
            for widget in self.widgets
            if widget.type in CONTROLS
            and widget.sensitive
            and 0 <= widget.at().y < HEIGHT
            and "Quit" not in (widget.name, widget.text)
            and not (widget.is_inside("GtkWindowControls") and self.widgets[0].type == "FhWindow")
            and (not popovers or widget.is_inside(popovers[-1].type))
        ]
        if not controls:
            return self.key("Escape")
        control = self.seldom_tried(controls, name)
        self.pointer(control, drags=0.05 if control.type.endswith(("Button", "Item")) else 0.5)
        if control.type in ("GtkText", "GtkTextView"):
            self.key("ctrl+a")
            self.send("type", "type", "--delay", 0, "--", self.chance.choice(WORDS))
            self.key(self.chance.choice(["Return", "Return", "Tab", "Escape", "End", "Up"]))

    def use_canvas(self):
        for canvas in self.all("FhCanvas"):
            return self.pointer(canvas, drags=0.6)
        self.command("win.preview-place", "right")

    def scribble(self):
        """Strokes and keys in a burst, faster than the editor draws. None opens a dialog."""
        for canvas in self.all("FhCanvas"):
            words = []
            for _ in range(6):
                words += [*self.within(canvas), "mousedown", LEFT, *self.within(canvas)]
                words += ["mouseup", LEFT, "key", "--delay", 0, self.chance.choice(CANVAS_KEYS)]
            self.send("scribble", *words)

    def pick_tool(self):
        tools = [widget for widget in self.all("GtkToggleButton") if widget.is_inside("tool_slot")]
        if tools:
            tool = self.seldom_tried(tools, lambda widget: widget.name)
            self.send(tool.name, *tool.at().moves(), "mousedown", LEFT, "mouseup", LEFT)

    def run_command(self):
        actions = self.editor.ask("actions")
        ready = [
            name
            for name, action in sorted(actions.items())
            if action["enabled"] and not AVOIDED.fullmatch(name)
        ]
        self.command(self.seldom_tried(ready, str))

    def use_files(self):
        name = self.folder / f"{self.chance.randrange(1000)}"
        saved = sorted(self.folder.glob("*.tm[xj]"))
        kind = self.chance.choice(["save", "save", "export", "tileset", "touch", "remove", "new"])
        if kind == "save":
            self.command("win.save-as-path", name.with_suffix(self.chance.choice([".tmx", ".tmj"])))
        elif kind == "export":
            suffix = self.chance.choice([".png", ".lua", ".csv", ".tscn", ".ldtk"])
            self.command("map.export-path", name.with_suffix(suffix))
        elif kind == "tileset":
            self.command("map.add-tileset")
        elif kind == "new" or not saved:
            self.command("win.new", self.chance.choice(BUILT_IN))
        else:
            path = self.chance.choice(saved)
            self.acts.append(f"{kind} {path.name} from outside")
            path.touch() if kind == "touch" else path.unlink()

    def keep_playing(self):
        actions = self.editor.ask("actions")
        for name in ("map.play", "map.show-check"):
            if name in actions and actions[name]["state"] == "false":
                self.command(name)

    def answer_file_chooser(self):
        """Never at random: a chooser can overwrite or delete any file of the user's."""
        title = self.widgets[0].text
        names = [each.text for each in self.all("GtkText") if "." in each.text]
        pictures = sorted(self.folder.glob("*.png"))
        if title.startswith(("Save", "Export", "Extract")) and names:
            path = self.folder / f"{len(self.acts)}.{names[0].rpartition('.')[2]}"
        else:
            path = self.chance.choice(pictures) if pictures and "Open" not in title else None
        self.acts.append(f"{title}: {path}")
        if path and self.chance.random() < 0.8:
            self.editor.choose_file(path)
        else:
            self.editor.click("Cancel")

    def is_near_a_way_out(self):
        """The About window has links, and the title bar's menu would hide the window."""
        items = [(each.name or each.text, each.focused) for each in self.all("GtkModelButton")]
        return (
            self.widgets[0].type == "AdwAboutWindow"
            or ("Quit", True) in items
            or any(name == "Minimize" for name, _ in items)
        )

    def act_in_detour(self):
        self.detour += 1
        if self.all("GtkFileChooserWidget"):
            self.answer_file_chooser()
        elif self.is_near_a_way_out() or self.detour > 12:
            assert self.detour < 60, "it cannot get out of a dialog"
            self.key("Escape")
            if self.detour > 16:
                self.use_control()
        elif self.chance.random() < 0.2:
            self.key(self.chance.choice(["Tab", "Down", "Up", "Right", "space", "ctrl+z"]))
        else:
            self.use_control()

    def act(self):
        self.widgets = self.editor.widgets()
        front = self.widgets[0]
        if front.type != "FhWindow":
            self.reach["dialogs"][front.name or front.text or front.type] += 1
        if front.type != "FhWindow" or self.all("GtkPopover") or self.all("GtkPopoverMenu"):
            return self.act_in_detour()
        self.detour = 0
        if not (0 <= front.x < STRAY and 0 <= front.y < STRAY):
            return self.send("window back", "getactivewindow", "windowmove", 0, 0)
        state = self.editor.state()
        if not state:
            return self.command("win.new", self.chance.choice(BUILT_IN))
        if len(self.all("AdwTab")) > MOST_TABS:
            return self.command("win.close-map")
        self.reach["tools"][state.tool] += 1
        self.reach["edits"][state.undo] += 1
        weights = {
            self.key: 20,
            self.use_canvas: 15,
            self.scribble: 10,
            self.use_control: 28,
            self.pick_tool: 8,
            self.run_command: 13,
            self.use_files: 2,
            self.keep_playing: 4,
        }
        self.chance.choices(list(weights), list(weights.values()))[0]()

    def play_for(self, seconds):
        for name in BUILT_IN[:3]:
            self.editor.new(name)
        self.keep_playing()
        end, warnings = time.monotonic() + seconds, 0
        while time.monotonic() < end:
            self.act()
            output = TOOLKIT_FAULTS.sub("", self.editor.output())
            complaints = [match[0] for match in COMPLAINT.finditer(output)]
            assert set(complaints) <= {"-WARNING **"}, "the editor has complained"
            # A warning fails the run too, but only once it has looked for worse.
            if len(complaints) > warnings:
                warnings = len(complaints)
                print("A warning came after:", *self.acts[-12:], "", sep="\n", flush=True)


def main():
    seconds, seed = float(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1
    with by_hand(size=(WIDTH, HEIGHT)) as editor:
        monkey = Monkey(editor, seed)
        try:
            monkey.play_for(seconds)
        except Exception:
            picture = editor.desktop.folder.with_name(f"foothold-monkey-{seed}.png")
            editor.desktop.picture().save(picture)
            print(f"Act {len(monkey.acts)} failed; see {picture}", *monkey.acts[-25:], sep="\n")
            raise
    for kind, least in LEAST_REACH.items():
        met = monkey.reach[kind]
        print(f"{len(met)} {kind}: {', '.join(f'{name} {met[name]}' for name in sorted(met))}\n")
        assert len(monkey.acts) < LONG_RUN or len(met) >= least, f"it met too few {kind}"
    print(f"{len(monkey.acts)} acts with seed {seed}, and no critical or sanitizer report")


if __name__ == "__main__":
    main()
