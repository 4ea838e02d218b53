"""A finished level for each kind of movement. The legend is in plan.py."""

from level import Level
from plan import Plan, cast_shadows, overhead_view, side_view
from tileset import Tileset

MEADOW = """
    ........................................
    ........................................
    ..........q..................Q..........
    ..................L..................W.W
    .....................................WWW
    ..............o..o..o................WWW
    ....A.fK.r.............B..p..........WWW
    ..#########M........*..####..........WWW
    ..########.............####.....Cf.T.D..
    ...#####v...............##..==H#########
    ...v###.................v.....H#########
    .....v........................H#########
    ..................o.o.........H#########
    .................=====........H..v######
    ...........B.f..........o.....H...!.v..#
    .........12####`..............H......oo#
    .T.f@.>12#######`p.....r.^^...H.m..w..*#
    ##################=====#################
    ##################~~~~~#################
    ###################~~~##################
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
    ###..................Q........
    ###...........................
    ###...........................
    ##v...........................
    ..............................
    ..C.f.........................
    ######34...o..................
    ########34.p..o.o.............
    #############..........o......
    ############..====....===.....
    ############..................
    ###########v..................
    ###########.......H...........
    ##########........H.w..f.A.E+.
    ##########..o.o.T.H###########
    ###########.m.....H###########
    ##############################
    ##############################
    ##############################
"""

# The block can only be pushed one way, along its channel and on to its plate.
GARDEN = """
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    W&&&...........0&&&WW..................W
    W&..f...o.o.o....&&WW.o..w.......*...K.W
    W.................&WW..................W
    W...@..>..&&..p....WW...WW..%%%%..WW...W
    W.........&0............WW..%%%%..WW...W
    W..p..................C................W
    W......m.....f.....WW.......o..o.......W
    W0..............o..WW..*..........w....W
    W&&.r..............WW..................W
    W&&&0.....+++...&&&WW%%..............%%W
    WWWWWWWWDWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    WWWWWWWW.WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    W..................WW&&&............&&&W
    W.o.....C..WWWWWW..WW&...o..w...p.....&W
    W...........X...PW.WW..f.......0.......W
    W..WW......WWWWWW..WW.....&&.....f.p...W
    W..WW...............G..C..&&......E....W
    W.......%%.........WW............p.f...W
    W.o.....%%....WW...WW..m.......&.......W
    W.............WW.o.WW0...o..*.........&W
    W..o...............WW&&0..........r.&&&W
    WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
"""

STOREROOMS = """
    WWWWWWWWWWWWWWWWWWWWWWWW
    W....WW...KWW..........W
    W.@..WW.o..WW.o.WW..x..W
    W....WW....WW...WW.....W
    W..X..WWGWWWW..X....x..W
    W...........D.C..X.....W
    W....P.....WW...WW.....W
    W..........WW...WW..%..W
    W.WW..X..x.WW..........W
    W.WW.......WW.w......*.W
    Wo.....%%..WW%........oW
    WWWWWWWWWWWWWWWWWWWWWWWW
"""


def platformer(tiles: Tileset) -> Level:
    level = side_view(tiles, Plan(MEADOW, CAVE, VALLEY))
    level.add_horizon(12, 15)
    for cells in ((31, 12, 9, 6), (37, 7, 3, 2), (40, 1, 31, 19)):
        level.fill("Background", "cave", cells)
    level.add_chamber("Meadow", (0, 0, 40, 22))
    level.add_chamber("Cave", (40, 0, 30, 22))
    level.add_chamber("Valley", (70, 0, 30, 22))
    return level


def topdown(tiles: Tileset) -> Level:
    plan = Plan(GARDEN)
    level = overhead_view(tiles, plan, "lawn", movement="topdown", body_width=12, body_height=12)
    for cells in ((19, 0, 21, 12), (0, 11, 21, 12), (7, 6, 3, 5), (10, 6, 9, 1), (33, 16, 3, 3)):
        level.fill("Background", "floor", cells)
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
