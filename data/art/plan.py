"""Turns a plan, with one character for each cell, into a level. The tables are the legend."""

import blob
from level import Level, Thing, Value
from palette import DUSK, SKY
from picture import SIDES, TILE, noise
from tileset import Box, Tileset

EMPTY, GROUND, WALL, LEDGE, WATER = ".", "#", "W", "=", "~"
# A walker or platform travels to the nearest of these that it can see in a straight line.
PATH_END = "*"
SLOPES = {"/": "up", "`": "down", "1": "up_low", "2": "up_high", "3": "down_high", "4": "down_low"}
FOOTHOLDS = SLOPES | {
    "_": "half",
    "H": "ladder",
    "^": "spikes",
    "%": "spike trap",
    "0": "boulder",
    "&": "shrub",
}
DECORATION = {
    "f": "flowers",
    "p": "poppies",
    "m": "mushrooms",
    "r": "rocks",
    ">": "sign",
    "+": "fence",
    "!": "torch",
    "v": "vines",
}
SCENERY = {"T": "tree", "A": "autumn tree", "Y": "pine", "B": "bush"}
CLOUDS = {"Q": "big cloud", "L": "long cloud", "U": "puffy cloud", "q": "small cloud"}
# In drawing order, so that a block covers its goal or plate.
OBJECTS: dict[str, tuple[str, dict[str, Value]]] = {
    "x": ("goal", {}),
    "P": ("plate", {"lock": "gate"}),
    "@": ("spawn", {}),
    "E": ("exit", {}),
    "C": ("checkpoint", {}),
    "S": ("spring", {"height": 11}),
    "o": ("pickup", {}),
    "K": ("key", {"lock": "gold"}),
    "D": ("door", {"lock": "gold"}),
    "G": ("door", {"lock": "gate"}),
    "X": ("block", {}),
    "M": ("platform", {"speed": 3}),
    "w": ("walker", {"speed": 2}),
}


class Plan:
    """Sections of equal height, set side by side."""

    def __init__(self, *sections: str) -> None:
        self.rows = ["".join(parts) for parts in zip(*map(str.split, sections), strict=True)]
        self.width, self.height = len(self.rows[0]), len(self.rows)
        if any(len(row) != self.width for row in self.rows):
            raise ValueError("rows differ in length:\n" + "\n".join(self.rows))
        self.cells = [(x, y, mark) for y, row in enumerate(self.rows) for x, mark in enumerate(row)]

    def at(self, x: int, y: int, extend: bool = True) -> str:
        """Beyond the edge, the nearest cell carries on if `extend` is set."""
        if not extend and not (0 <= x < self.width and 0 <= y < self.height):
            return EMPTY
        return self.rows[min(max(y, 0), self.height - 1)][min(max(x, 0), self.width - 1)]

    def path_from(self, x: int, y: int) -> tuple[int, int] | None:
        ends = []
        for dx, dy in SIDES:
            for step in range(1, max(self.width, self.height)):
                mark = self.at(x + dx * step, y + dy * step, False)
                if mark == PATH_END:
                    ends.append((step, (dx * step * TILE, dy * step * TILE)))
                if mark in (GROUND, WALL):
                    break
        return min(ends)[1] if ends else None


def _foothold(plan: Plan, x: int, y: int, mark: str) -> str | None:
    if mark == GROUND:
        if plan.at(x, y - 1) in SLOPES:
            return "under " + SLOPES[plan.at(x, y - 1)]
        return f"Ground {blob.mask_at(lambda u, v: plan.at(u, v) in (GROUND, *SLOPES), x, y)}"
    if mark == WALL:
        return f"Wall {blob.mask_at(lambda u, v: plan.at(u, v, False) == WALL, x, y)}"
    if mark == LEDGE:
        left, right = (plan.at(x + dx, y) in (LEDGE, GROUND, WALL, "H") for dx in (-1, 1))
        return "ledge " + ("left" if not left else "middle" if right else "right")
    return FOOTHOLDS.get(mark)


def _draw_cell(level: Level, plan: Plan, x: int, y: int, mark: str) -> None:
    if name := _foothold(plan, x, y, mark):
        level.put("Ground", name, x, y)
    elif mark in DECORATION:
        level.put("Decoration", DECORATION[mark], x, y)
    elif mark in SCENERY and level.settings["movement"] == "topdown":
        level.stamp("Foreground", SCENERY[mark], x, y)
        trunk = Thing(x * TILE, y * TILE, TILE, TILE, properties={"collision": "solid"})
        level.add("Obstacles", trunk)
    elif mark in SCENERY:
        level.stamp("Background", SCENERY[mark], x, y)
    elif mark in CLOUDS:
        level.stamp("Sky", CLOUDS[mark], x, y)
    elif mark == WATER:
        # It also runs behind its banks, to fill their rounded corners.
        name = "deep water" if plan.at(x, y - 1) == WATER else "water"
        level.put("Decoration", name, x, y)
        for bank in (x - 1, x + 1):
            if plan.at(bank, y) == GROUND:
                level.put("Decoration", name, bank, y)
    elif mark == EMPTY and plan.at(x, y + 1) == GROUND and noise(x, y, 1) < 60:
        level.put("Decoration", "tuft" if noise(x, y, 2) < 45 else "short tuft", x, y)
    elif mark not in (EMPTY, PATH_END, *OBJECTS):
        raise ValueError(f"{mark!r} at {x}, {y} is not in the legend")


def _add_object(level: Level, plan: Plan, x: int, y: int, mark: str) -> None:
    kind, properties = OBJECTS[mark]
    width, height = (3 * TILE, TILE // 2) if kind == "platform" else (TILE, TILE)
    thing = Thing(
        x * TILE,
        y * TILE + height,
        width,
        height,
        kind,
        gid=level.gid("gate" if mark == "G" else kind),
    )
    thing.properties.update(properties)
    if "speed" in properties and (end := plan.path_from(x, y)):
        path = Thing(thing.x + width // 2, thing.y - height // 2, polyline=[(0, 0), end])
        thing.properties["path"] = level.add("Paths", path)
    level.add("Objects", thing)


def _draw(level: Level, plan: Plan) -> Level:
    for x, y, mark in plan.cells:
        _draw_cell(level, plan, x, y, mark)
    for wanted in OBJECTS:
        for x, y, mark in plan.cells:
            if mark == wanted:
                _add_object(level, plan, x, y, mark)
    return level


def side_view(tiles: Tileset, plan: Plan) -> Level:
    size = plan.width, plan.height
    return _draw(
        Level(tiles, size, SKY, movement="platformer", body_width=12, body_height=14), plan
    )


def overhead_view(tiles: Tileset, plan: Plan, floor: str, **settings: Value) -> Level:
    level = Level(tiles, (plan.width, plan.height), DUSK, **settings)
    level.fill("Floor", floor, (0, 0, plan.width, plan.height))
    return _draw(level, plan)


def pave(level: Level, plan: Plan, *areas: Box) -> None:
    """Lays floor over a lawn, with a ragged verge wherever the two meet."""
    for area in areas:
        level.fill("Floor", "floor", area)
    floor = level.layers["Floor"].cells
    lawn = {cell for cell, gid in floor.items() if gid - 1 in level.tiles.ids["lawn"]}
    lawn -= {(x, y) for x, y, mark in plan.cells if mark == WALL}
    for x, y, mark in plan.cells:
        sides = "".join(s for s, (dx, dy) in zip("nesw", SIDES) if (x + dx, y + dy) in lawn)
        if sides and mark != WALL and (x, y) not in lawn:
            level.put("Background", f"verge {sides}", x, y)


def cast_shadows(level: Level, plan: Plan) -> None:
    for x, y, mark in plan.cells:
        if mark != WALL and plan.at(x, y - 1) == WALL:
            level.put("Shadows", "shadow", x, y)
