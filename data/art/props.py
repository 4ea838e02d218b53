"""The things that a body climbs, touches, collects and pushes."""

from picture import TILE, Picture, flat, grid, sprite, standing

_PLANK = grid(
    """
    kkkkkkkkkkkkkkkk tttttttStttttttS tsssssSutsssssSu sSsssSSusSsssSSu uuuuuuuuuuuuuuuu
    kkkkkkkkkkkkkkkk
    """
)
LEDGE = flat().under(_PLANK)
LEDGE_LEFT = (
    flat()
    .under(Picture(tuple("." + row[1:] for row in _PLANK.rows)))
    .under(grid(". k k k k"))
    .under(grid("kuuk ksSk .kk."), 3, 6)
)
LEDGE_RIGHT = LEDGE_LEFT.mirrored()

LADDER = grid(
    """
    .ktSk......ktSk. .ktSkkkkkkkktSk. .ktsttttttttsSk. .ktSSSSSSSSSsSk.
    .ktSkkkkkkkktSk. .ktSk......ktSk. .ksSk......ksSk. .ktSk......ktSk.
    """
    * 2
)

_SPIKE = grid("...kk... ..kw2k.. ..kw3k.. .k1w23k. .k1123k. k112233k k122334k 54444455")
SPIKES = flat().under(_SPIKE, 0, 8).under(_SPIKE, 8, 8)

_STUD = grid("..k.. .kwk. .k1k. k123k k234k .555.")
_TRAP = standing(flat("4", 14, 14), 1).outlined()
SPIKE_TRAP = _TRAP.under(_STUD, 2, 1).under(_STUD, 9, 1).under(_STUD, 2, 8).under(_STUD, 9, 8)

SPAWN = (
    standing(grid("..wwww.. ..wccw.. ..wccw.. wwwccwww .wccccw. ..wccw.. ...ww..."), 6)
    .outlined("B")
    .under(grid("..BBBBBBBB.. BBiiiiiiccBB BccccccccbbB"), 2, 13)
)

EXIT = sprite(
    """
    ....112122.... ..1122322232.. .1123kkkk3223. .12kkYYYYkk33. 123kYyyyyYk334
    33kYyywwyyYk44 12kYywwwwyYk23 22kYywwwwyYk33 33kYywwwwyYk44 12kYywwwwyYk23
    22kYywwwwyYk33 33kYywwwwyYk44 12kYywwwwyYk23 22koYyyyyYok33 11111122222233
    """,
    0,
)

CHECKPOINT = sprite(
    """
    .12......... .23......... .ts......... .ts......... .ts......... .ts......... .ts11122....
    .ts222222112 .ts22ww2222. .ts22ww2233. .ts333323333 .ts....3.... .sS......... 1223........
    2334........
    """,
    0,
)

CHECKPOINT_LIT = sprite(
    """
    .yY......... .Yo......... .tsppprr.... .tsrrrrrrppr .tsrrwwrrrr. .tsrrwwrrr..
    .tsrrrrrrRR. .tsRRRRrRRRR .ts....R.... .ts......... .ts......... .ts.........
    .sS......... 1223........ 2334........
    """,
    0,
)

COINS = [
    sprite("..yyyY.. .ywYYYo. ywYooYYo yYYoyYYo yYYoyYYo yYYoyYYo .YYYYYo. ..oooo..", 4, "u"),
    sprite(".yyY. ywYYo yYoYo yYoYo yYoYo yYoYo YYYYo .ooo.", 4, "u"),
    sprite("wY wY yY yY yo yo Yo Yo", 4, "u"),
    sprite(".Yyy. oYYwy oYyYy oYyYy oYyYy oYyYy oYYYY .ooo.", 4, "u"),
]

KEY = sprite(
    """
    .yyyY......... ywYYYY........ yY..YYyyyyyyyY yY..YYoooYYoYo YYYYYo...Yo.Yo .oooo....oo...
    """,
    5,
)

DOOR = (
    sprite(
        """
    tttStttSttsSts tssStssStssSsS 22222222222223 34434444443445 tssSsyyYYsSSsS
    tssSyYYYYoSSsS tssSyYkkYoSSsS tssSyYkkYoSSsS tssSYYYkYoSSsS tssSsooooSsSsS
    22222222222223 34434444443445 tssStssStssSsS SSSuSSSuSSSuSu
    """
    )
    .under(grid("k" * TILE))
    .under(grid("k" * TILE), 0, TILE - 1)
)

_BARS = "k13kk13kk13kk13k "
_RAIL = "k" * TILE + " kppppppppppppprk krrrrrrrrrrrrrRk " + "k" * TILE + " "
GATE = grid(_BARS * 2 + _RAIL + _BARS * 4 + _RAIL + _BARS * 2)

_JAMB = grid("kkk. ttk. tsk. 23k. 34k. " + "tsk. " * 6 + "23k. 34k. tsk. Suk. kkk.")
DOOR_OPEN = flat("z").under(_JAMB).under(_JAMB.mirrored(), 12)

PLATE = sprite(
    "..pppppppppr.. ..prrrrrrrrr.. 12prrrrrrrrr23 12RRRRRRRRRR23 12222222222223 44444444444444"
)
PLATE_PRESSED = sprite("12dddddddddd23 12glllllllgg23 12222222222223 44444444444444")

BLOCK = sprite(
    """
    wttttttttttttt tSssssssssssSs tsuuuuuuuuuusS tsuSSSSSStssSS tsuSSSSStsSusS
    tsuSSSStsSuSsS tsuSSStsSuSSsS tsuSStsSuSSSsS tsuStsSuSSSSsS tsutsSuSSSSSsS
    tstsSuSSSSSSsS tsttttttttttsS tSssssssssssuS sSSSSSSSSSSSSS
    """
)
BLOCK_ON_GOAL = BLOCK.recoloured("tsSu", "lgGd")

_GOAL_CORNER = grid("dddd.. dllg.. dl.... dg.... .....d ....dl")
_GOAL_TOP = tuple(row + row[::-1] for row in _GOAL_CORNER.rows)
GOAL = standing(Picture(_GOAL_TOP + _GOAL_TOP[::-1]), 2)

_BEETLE = """
    ...w...w...w.. ...1W.v1W.W1.. ...vvvvvvvvV.. ..vvwvvvvvvVV. .vvvvvvvvvvVVV
    .vwwvvwwvvVVVV .vkwvvkwvvVVVV .vkwvvkwvVVVVV .VvvvvvvVVVVV. ..VVVVVVVVVV..
    """
WALKERS = [sprite(_BEETLE + feet) for feet in ("..oo......oo..", "....oo..oo....")]

# Plain bands, each two pixels deep, so that it can be stretched wide and squashed to half height.
PLATFORM = grid(
    " ".join(
        f"{row} {row}"
        for row in (
            "kkkkkkkkkkkkkkkk Yy111111111111yY oY222222222222Yo oY232323323232Yo "
            "oY222222222222Yo Oo333333333333oO OO444444444444OO kkkkkkkkkkkkkkkk"
        ).split()
    )
)

_PAD = "pppppppppppr rrrrrrrrrrrR "
_COIL = "...455554... ..11122223.. "
_FOOT = "...455554... ttttttssssss SSSSSSSSSSuu"
SPRING = sprite(_PAD + _COIL + _FOOT)
SPRING_EXTENDED = sprite(_PAD + _COIL * 4 + _FOOT)
