"""A finished level for each kind of movement. The legend is in plan.py."""

from level import Level
from plan import Plan, cast_shadows, overhead_view, pave, side_view
from tileset import Tileset

MEADOW = """
    ........................................
    ........................................
    ...........q...................Q.....W.W
    ....................L................WWW
    .....................................WWW
    ..............o..o..o................WWW
    ....A.fK.r.............B..p..........WWW
    ..#########M........*..####..........WWW
    ..########.............####.....C.Y.fD..
    ...#####v...............##..==H#########
    ...v###.................v.....H#########
    .....v........................H#########
    ..................o.o.........H#########
    .................=====........H.v#######
    ...........TpB............o...H...!.v..#
    .........12####`..............H......oo#
    .Y.f@.>12#######`p.....rf.^^..H.m..w..*#
    ##################=====#################
    ##################~~~~~#################
    ##################~~~~~#################
    ########################################
    ########################################
"""

# The block can only be pushed one way, down the shaft and on to its plate.
CAVE = """
    ##############################
    ##############################
    ##############################
    #################....#########
    ###############v..........####
    ##############..............##
    #v..##########....o.o.......v#
    ..!..########..............!..
    ......X...###....=====....m...
    #########.###............#####
    #########..!#............#####
    #########...G.C.........o#####
    #########P######H........#####
    ################H.......o#####
    ###########v..v.H..!.....#####
    ########..!.....H.......o#####
    ######.o.o......H........#####
    ######m...._^^_.H.r..m..S#####
    ##############################
    ##############################
    ##############################
    ##############################
"""

VALLEY = """
    ##............................
    ##............................
    ##.......q....................
    ##...................Q........
    ##...........U................
    ##............................
    ##............................
    .v............................
    ..C.f.........................
    ######34......................
    ########34.Bf..o.o............
    #############..........o......
    ############..====....===.....
    ############..................
    ###########v..................
    ###########...................
    ###########..........*..w.A.Ef
    ###########o.o....H###########
    ###########m...Y.rH###########
    ##############################
    ##############################
    ##############################
"""

# The block can only be pushed one way, along its channel and on to its plate.
GARDEN = """
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    W&...&.........0&&&WW..................W
    W......f.o.o.o...&&WW.o..w.......*...K.W
    W..............m..&WW..................W
    W..T.......>.......WW...WW..%%%%..WW...W
    W.......@...............WW..%%%%..WW...W
    W..p..................C................W
    W....m......f......WW.......o..o.......W
    W0............o....WW..*..........w....W
    W&&.r...........A..WW..................W
    W&&&0.....f.p.....&WW%%..............%%W
    WWWWWWWWDWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    WWWWWWWW.WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    W..................WW&&&............&&&W
    W.o.....C..WWWWWWW.WW&...o..w...p.....&W
    W...........X...PW.WW..f.......0.......W
    W..WW......WWWWWWW.WW............f.p...W
    W..WW...............G..C..........E....W
    W.......%%.........WW....T.......p.f...W
    W.o.....%%....WW...WW..m.......&.......W
    W.............WW.o.WW0...o..*.........&W
    W..o...............WW&&0..........r.&&&W
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
"""

# The first block has two jobs: its plate, until the key is fetched, and then its goal.
STOREROOMS = """
    WWWWWWWWWWWWWWWWWWWWWWWW
    W0...WW.o.KWWo...WW....W
    W.@..WW....WW....WW.x..W
    W....WWWGWWWW.X.....x..W
    W..X.......WW..WW.WW...W
    W...........DC.WW.X....W
    W..WW..P...WW.....WW.WWW
    W..WW......WW.WW.......W
    W........x.WW.WW..%%...W
    W..........WW..w......*W
    Wo...%%...0WW%........oW
    WWWWWWWWWWWWWWWWWWWWWWWW
"""


def platformer(tiles: Tileset) -> Level:
    level = side_view(tiles, Plan(MEADOW, CAVE, VALLEY))
    level.add_horizon(13, 15)
    level.put("Foreground", "window", 38, 4)
    level.put("Foreground", "banner", 38, 6)
    for cells in ((31, 12, 9, 6), (37, 7, 3, 3), (40, 1, 31, 19)):
        level.fill("Background", "cave", cells)
    level.add_chamber("Meadow", (0, 0, 40, 22))
    level.add_chamber("Cave", (40, 0, 30, 22))
    level.add_chamber("Valley", (70, 0, 30, 22))
    return level


def topdown(tiles: Tileset) -> Level:
    plan = Plan(GARDEN)
    level = overhead_view(tiles, plan, "lawn", movement="topdown", body_width=12, body_height=12)
    pave(level, plan, (19, 0, 21, 12), (0, 11, 21, 12), (7, 5, 3, 6), (10, 5, 9, 2), (33, 16, 3, 3))
    for x, y in ((6, 12), (10, 12), (25, 12), (34, 12)):
        level.put("Foreground", "banner", x, y)
    cast_shadows(level, plan)
    level.add_chamber("Garden", (0, 0, 20, 12))
    level.add_chamber("Guardroom", (20, 0, 20, 12))
    level.add_chamber("Cellar", (0, 12, 20, 11))
    level.add_chamber("Orchard", (20, 12, 20, 11))
    return level


def grid(tiles: Tileset) -> Level:
    plan = Plan(STOREROOMS)
    level = overhead_view(tiles, plan, "floor", movement="grid", step_ticks=10)
    cast_shadows(level, plan)
    level.add_chamber("Porch", (0, 0, 12, 12))
    level.add_chamber("Storeroom", (12, 0, 12, 12))
    return level
