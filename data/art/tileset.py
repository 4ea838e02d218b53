"""The starter tileset: where each tile lies on the sheet, and what it means."""

from __future__ import annotations

from dataclasses import dataclass, replace

import blob
import ground
import horizon
import masonry
import props
import scenery
from palette import CLEAR
from picture import TILE, Picture, flat

COLUMNS = 12
IMAGE = "foothold-starter.png"

Box = tuple[int, int, int, int]
Polygon = list[tuple[int, int]]

# How far below the tile's top each slope meets its left and right sides.
SLOPES = {
    "up": (16, 0),
    "down": (0, 16),
    "up_low": (16, 8),
    "up_high": (8, 0),
    "down_high": (0, 8),
    "down_low": (8, 16),
}


@dataclass(frozen=True)
class Tile:
    picture: Picture
    collision: str = ""
    kind: str = ""
    variant: str = ""
    shape: Box | Polygon | None = None
    probability: float = 1
    # The number of tiles, from this one on, that it cycles through, and the milliseconds for each.
    animation: tuple[int, int] | None = None
    # Its Wang set and its blob mask.
    terrain: tuple[str, int] | None = None


class Tileset:
    """Tiles by id. A name stands for one id, or for several that may take each other's place."""

    def __init__(self) -> None:
        self.tiles: dict[int, Tile] = {}
        self.ids: dict[str, list[int]] = {}
        self.sizes: dict[str, tuple[int, int]] = {}

    @property
    def rows(self) -> int:
        return max(self.tiles) // COLUMNS + 1

    def put(self, name: str, column: int, row: int, *tiles: Tile) -> None:
        """Lays tiles in a row. The later frames of an animation do not answer to the name."""
        for offset, tile in enumerate(tiles):
            tile_id = row * COLUMNS + column + offset
            if tile_id in self.tiles or column + offset >= COLUMNS:
                raise ValueError(f"no room for {name} at column {column + offset}, row {row}")
            self.tiles[tile_id] = tile
            if offset == 0 or not tiles[0].animation:
                self.ids.setdefault(name, []).append(tile_id)

    def put_scenery(self, name: str, column: int, row: int, picture: Picture) -> None:
        """Cuts a picture of any size into tiles, named `name x y`."""
        width, height = self.sizes[name] = picture.width // TILE, picture.height // TILE
        for y in range(height):
            for x in range(width):
                self.put(f"{name} {x} {y}", column + x, row + y, Tile(picture.cell(x, y), "none"))

    def sheet(self) -> Picture:
        blank = Tile(flat(CLEAR))
        return Picture(
            tuple(
                "".join(
                    self.tiles.get(row * COLUMNS + column, blank).picture.rows[y]
                    for column in range(COLUMNS)
                )
                for row in range(self.rows)
                for y in range(TILE)
            )
        )


def _animated(first: Tile, later: list[Picture], duration: int) -> list[Tile]:
    """Every frame collides alike, but only the first has the class."""
    frames = [Tile(picture, first.collision, shape=first.shape) for picture in later]
    return [replace(first, animation=(len(later) + 1, duration)), *frames]


def _variants(pictures: list[Picture]) -> list[Tile]:
    odds = (1, 0.2, 0.1, 0.06)
    return [Tile(picture, "none", probability=p) for picture, p in zip(pictures, odds)]


def _add_blobs(tiles: Tileset) -> None:
    for name, top, draw in (("Ground", 0, ground.joined), ("Wall", 9, masonry.wall)):
        for y, masks in enumerate(blob.LAYOUT):
            for x, mask in enumerate(masks):
                if mask is not None:
                    tile = Tile(draw(mask), "solid", terrain=(name, mask))
                    tiles.put(f"{name} {mask}", x, top + y, tile)
    places = ((10, 1, 0.6), (6, 5, 0.3), (7, 5, 0.04), (8, 5, 0.12))
    for (x, y, odds), picture in zip(places, ground.inside_variants()):
        tile = Tile(picture, "solid", probability=odds, terrain=("Ground", blob.INSIDE))
        tiles.put(f"Ground {blob.INSIDE}", x, y, tile)


def _add_footholds(tiles: Tileset) -> None:
    for x, (name, (left, right)) in enumerate(SLOPES.items()):
        corners = list(dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)]))
        tiles.put(name, x, 4, Tile(ground.slope(left, right), "solid", shape=corners))
        tiles.put(f"under {name}", x, 5, Tile(ground.slope(left - TILE, right - TILE), "solid"))
    tiles.put("half", 6, 4, Tile(ground.half(), "solid", shape=(0, 8, 16, 8)))
    ledges = {"left": props.LEDGE_LEFT, "middle": props.LEDGE, "right": props.LEDGE_RIGHT}
    for x, (name, picture) in enumerate(ledges.items(), 7):
        tiles.put(f"ledge {name}", x, 4, Tile(picture, "one_way", shape=(0, 0, 16, 6)))
    tiles.put("ladder", 10, 4, Tile(props.LADDER, "ladder"))
    tiles.put("spikes", 11, 4, Tile(props.SPIKES, "hazard", shape=(2, 10, 12, 6)))
    tiles.put("boulder", 9, 5, Tile(scenery.BOULDER, "solid"))
    tiles.put("shrub", 10, 5, Tile(scenery.shrub(), "solid"))
    tiles.put("spike trap", 11, 5, Tile(props.SPIKE_TRAP, "hazard", shape=(2, 2, 12, 12)))


def _add_objects(tiles: Tileset) -> None:
    classes = {
        "spawn": props.SPAWN,
        "exit": props.EXIT,
        "checkpoint": props.CHECKPOINT,
        "door": props.DOOR,
        "plate": props.PLATE,
        "block": props.BLOCK,
        "spring": props.SPRING,
        "goal": props.GOAL,
        "key": props.KEY,
        "platform": props.PLATFORM,
    }
    for x, (kind, picture) in enumerate(classes.items()):
        tiles.put(kind, x, 6, Tile(picture, kind=kind))
    walker = Tile(props.WALKERS[0], "hazard", "walker")
    tiles.put("walker", 10, 6, *_animated(walker, props.WALKERS[1:], 200))
    states = {
        "checkpoint_lit": props.CHECKPOINT_LIT,
        "door_open": props.DOOR_OPEN,
        "plate_pressed": props.PLATE_PRESSED,
        "block_on_goal": props.BLOCK_ON_GOAL,
        "spring_extended": props.SPRING_EXTENDED,
    }
    for x, (variant, picture) in enumerate(states.items(), 2):
        tiles.put(variant, x, 7, Tile(picture, variant=variant))
    tiles.put("gate", 7, 7, Tile(props.GATE))
    tiles.put("pickup", 8, 7, *_animated(Tile(props.COINS[0], kind="pickup"), props.COINS[1:], 140))


def _add_scenery(tiles: Tileset) -> None:
    torch = Tile(scenery.TORCHES[0], "none")
    tiles.put("torch", 0, 7, *_animated(torch, scenery.TORCHES[1:], 180))
    waves = [scenery.water_surface(frame) for frame in range(4)]
    tiles.put("water", 0, 8, *_animated(Tile(waves[0], "none"), waves[1:], 220))
    tiles.put("floor", 0, 13, *_variants(masonry.floors()))
    tiles.put("lawn", 4, 13, *_variants(masonry.lawns()))
    for name, x, y, picture in (
        ("deep water", 4, 8, scenery.deep_water()),
        ("tuft", 5, 8, scenery.TUFT),
        ("short tuft", 6, 8, scenery.SHORT_TUFT),
        ("flowers", 7, 8, scenery.FLOWERS),
        ("poppies", 8, 8, scenery.POPPIES),
        ("mushrooms", 9, 8, scenery.MUSHROOMS),
        ("rocks", 10, 8, scenery.ROCKS),
        ("sign", 11, 8, scenery.SIGN),
        ("shadow", 8, 13, masonry.shadow()),
        ("cave", 9, 13, masonry.CAVE),
        ("vines", 10, 13, scenery.VINES),
        ("fence", 11, 13, scenery.FENCE),
        ("banner", 8, 14, scenery.BANNER),
        ("window", 9, 14, scenery.WINDOW),
        ("high haze", 9, 16, horizon.haze(CLEAR, "a")),
        ("below high haze", 10, 16, flat("a")),
        ("below mountains", 11, 16, flat("j")),
        ("low haze", 9, 17, horizon.haze("a", "A")),
        ("below low haze", 10, 17, flat("A")),
        ("below hills", 11, 17, flat("q")),
    ):
        tiles.put(name, x, y, Tile(picture, "none"))
    for x, sides in enumerate(masonry.VERGES):
        tiles.put(f"verge {sides}", x, 14, Tile(masonry.verge(sides), "none"))


def _add_large_scenery(tiles: Tileset) -> None:
    big_cloud = [(10, 27, 8), (22, 20, 11), (37, 16, 13), (51, 24, 10), (31, 28, 12)]
    long_cloud = [(9, 29, 7), (21, 24, 10), (35, 26, 9), (46, 29, 7), (55, 30, 6)]
    puffy_cloud = [(9, 26, 8), (22, 21, 11), (35, 25, 8), (41, 29, 5)]
    for name, x, y, picture in (
        ("tree", 0, 15, scenery.tree()),
        ("autumn tree", 3, 15, scenery.tree("yYoO", "u")),
        ("pine", 6, 15, scenery.pine()),
        ("bush", 10, 14, scenery.bush()),
        ("big cloud", 0, 19, horizon.cloud(4, 2, big_cloud)),
        ("long cloud", 4, 19, horizon.cloud(4, 2, long_cloud)),
        ("puffy cloud", 8, 19, horizon.cloud(3, 2, puffy_cloud)),
        ("small cloud", 9, 18, horizon.cloud(2, 1, [(7, 12, 6), (16, 9, 8), (25, 13, 6)])),
        ("mountains", 0, 21, horizon.mountains()),
        ("hills", 0, 25, horizon.hills()),
    ):
        tiles.put_scenery(name, x, y, picture)


def build() -> Tileset:
    tiles = Tileset()
    _add_blobs(tiles)
    _add_footholds(tiles)
    _add_objects(tiles)
    _add_scenery(tiles)
    _add_large_scenery(tiles)
    return tiles
