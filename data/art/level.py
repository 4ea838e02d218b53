"""A level while it is being built: its layers of tiles and its objects."""

from dataclasses import dataclass, field

from picture import TILE, noise
from tileset import Box, Tileset

Value = str | int


@dataclass
class Layer:
    parallax: float | None = None
    cells: dict[tuple[int, int], int] = field(default_factory=dict)


@dataclass
class Thing:
    """A map object, in pixels."""

    x: int
    y: int
    width: int = 0
    height: int = 0
    kind: str = ""
    name: str = ""
    gid: int = 0
    properties: dict[str, Value] = field(default_factory=dict)
    polyline: list[tuple[int, int]] = field(default_factory=list)
    id: int = 0


class Level:
    def __init__(self, tiles: Tileset, size: tuple[int, int], colour: str, **settings: Value):
        self.tiles = tiles
        self.width, self.height = size
        self.colour = colour
        self.settings = settings
        self.next_id = 1
        # Bottom first. Those left empty are not written.
        self.layers = {
            "Sky": Layer(0.2),
            "Mountains": Layer(0.35),
            "Hills": Layer(0.6),
            "Floor": Layer(),
            "Background": Layer(),
            "Shadows": Layer(),
            "Decoration": Layer(),
            "Ground": Layer(),
            "Foreground": Layer(),
        }
        self.things: dict[str, list[Thing]] = {
            "Chambers": [],
            "Paths": [],
            "Obstacles": [],
            "Objects": [],
        }

    def gid(self, name: str, x: int = 0, y: int = 0) -> int:
        """One of the tiles of that name, picked for the cell by their probabilities."""
        ids = self.tiles.ids[name]
        weights = [self.tiles.tiles[tile_id].probability for tile_id in ids]
        roll = noise(x, y) / 100 * sum(weights)
        return next(i for n, i in enumerate(ids, 1) if roll < sum(weights[:n])) + 1

    def put(self, layer: str, name: str, x: int, y: int) -> None:
        self.layers[layer].cells[x, y] = self.gid(name, x, y)

    def fill(self, layer: str, name: str, cells: Box) -> None:
        left, top, width, height = cells
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(layer, name, x, y)

    def stamp(self, layer: str, name: str, x: int, y: int) -> None:
        """Places scenery of several tiles with the middle of its bottom row on the cell."""
        width, height = self.tiles.sizes[name]
        for dy in range(height):
            for dx in range(width):
                self.put(layer, f"{name} {dx} {dy}", x + dx - (width - 1) // 2, y + dy - height + 1)

    def add(self, group: str, thing: Thing) -> int:
        thing.id = self.next_id
        self.next_id += 1
        self.things[group].append(thing)
        return thing.id

    def add_chamber(self, name: str, cells: Box) -> None:
        x, y, width, height = (side * TILE for side in cells)
        self.add("Chambers", Thing(x, y, width, height, "chamber", name))

    def add_horizon(self, mountains_row: int, hills_row: int) -> None:
        """The rows are those of their feet."""
        for name, row in (("high haze", mountains_row - 6), ("low haze", mountains_row - 3)):
            self.fill("Sky", name, (0, row, self.width, 1))
            self.fill("Sky", f"below {name}", (0, row + 1, self.width, mountains_row - row))
        for layer, name, row in (
            ("Mountains", "mountains", mountains_row),
            ("Hills", "hills", hills_row),
        ):
            period = self.tiles.sizes[name][0]
            for x in range(0 if name == "hills" else 5, self.width + period, period):
                self.stamp(layer, name, x, row)
            self.fill(layer, f"below {name}", (0, row + 1, self.width, self.height - row - 1))
