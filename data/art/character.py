"""The test character, a fox in a scarf: a row of four steps for each facing, then four poses."""

from palette import CLEAR
from picture import TILE, Picture, flat, grid

FRONT = grid(
    """
    ..u........u.. .oWo......oWo. .oppooooooppo. .oooooooooooo. .oookooookooo.
    wwookooookooww .wwpwwkkwwpww. ..WwwwwwwwwW..
    """
)
BACK = grid(
    """
    ..u........u.. .OOO......OOO. .oOOooooooOOo. .oooooooooooo. .oooooooooooo.
    wooooooooooOOw .WOooooooOOOW. ..OOOOOOOOOO..
    """
)
SIDE = grid(
    """
    ....u.....u... ...oWo...OOO.. ...oppoooooo.. ...ooooooooo.. ...ooookooko..
    ..wwoookookoou ...wwwpwwwwww. ....WwwwwwwW..
    """
)

# Standing, one foot forward, passing, the other foot forward.
FRONT_BODIES = (
    "...cccbbbbB... ..ooBbbbbBoo.. ..uOowwwbbOu.. ....owwwwB.... ....Oo..oO.... ....uu..uu....",
    "...cccbbbbB... ..uoBbbbbBoo.. ...OowwwbbOo.. ....owwwwB.u.. ....Oo..uu.... ....uu........",
)
BACK_BODIES = (
    "...cccbbbbB... ..ooBBBBBBoo.. ..uOooOOooOu.. ....oOooOo.... ....OOwwOO.... ....uuwWuu....",
    "...cccbbbbB... ..uoBBBBBBoo.. ...OooOOooOo.. ....oOooOo.u.. ....OOOwwu.... ....uu.wW.....",
)
SIDE_BODIES = (
    "ww..bcccbbb... wwo.BBbbbB.... .ooOooOoww.... ..OOoouoww.... .....Oo.Oo.... .....uu.uu....",
    "...bbcccbbb... ww.BBBbbbB.... wwoooOooww.u.. .OOOuoooww.... ...uOo..ooO... ...u.....uu...",
    ".w..bcccbbb... wwo.BBbbbB.... .ooOooOoww.... ..OOoouoww.... ......OoO..... ......uuu.....",
    "...bbcccbbb... ww.BBBbbbB.... wwoooooOOu.... .OOOooooww.... ....oO..OOu... ...uu.....u...",
)
JUMPING = (
    "..bbbcccbbb.u. .bB.BBbbbBoo.. ...Ooooooww... .ooOoooowwOu.. wwo.uO....u... ww..u........."
)
CLIMBING = (
    "..occcbbbbB... ...oBBBBBBoo.. ....ooOOooOu.. ....oOooOo.... ....uuwwOO.... ......wWuu...."
)


def _frame(head: Picture, body: Picture) -> Picture:
    return flat().under(head, 1, 1).under(body, 1, 9).outlined()


def _walk(head: Picture, stand: str, step: str) -> list[Picture]:
    still, left = grid(stand), grid(step)
    # The scarf keeps its knot on one side while the limbs swap.
    right = Picture(left.rows[:1] + left.mirrored().rows[1:])
    return [_frame(head, body) for body in (still, left, still, right)]


def sheet() -> Picture:
    right = [_frame(SIDE, grid(body)) for body in SIDE_BODIES]
    jump = _frame(SIDE, grid(JUMPING))
    climb = _frame(BACK.under(grid("u o o"), 1, 5), grid(CLIMBING))
    rows = [
        _walk(FRONT, *FRONT_BODIES),
        [frame.mirrored() for frame in right],
        right,
        _walk(BACK, *BACK_BODIES),
        [jump.mirrored(), jump, climb, climb.mirrored()],
    ]
    picture = flat(CLEAR, 4 * TILE, len(rows) * TILE)
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            picture = picture.under(frame, x * TILE, y * TILE)
    return picture
