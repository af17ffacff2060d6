"""The twelve levels, four to a district, and the two pits. `layout` says what a level holds."""

from fliperama_games.madstick.rules.commands import Setup
from fliperama_games.madstick.rules.layout import Level
from fliperama_games.madstick.rules.pieces import Street

# fmt: off
LEVELS = (
    # The lessons
    Street().teach("run", 10).road(10).teach("jump", 22).hurdles(2).road(4)
    .teach("shoot", 26).lookout("sentry").teach("kick", 18).skittles("sentry sentry")
    .teach("barrel", 20).fuel_dump(2, "sentry sentry").teach("roll", 22).underpass(2)
    .teach("flip", 22).hurdles(2).teach("focus", 26).road(28, "recruit recruit")
    .teach("melee", 20).road(20, "thug")
    .arena(" c  b  c ", "thug recruit", "recruit thug thug", "recruit recruit thug")
    .containers((1, 1), "recruit").lane("c c    eeee", "sentry sentry sentry sentry", 16)
    .pyramid(2, "recruit thug")
    .arena("b c  c b", "thug thug recruit", "recruit bucket", "bucket recruit thug",
           "thug thug recruit recruit")
    .stairs(4, "recruit recruit thug").fuel_dump(3, "bucket recruit")
    .barricades("recruit recruit").loft("thug recruit thug").causeway("thug recruit bucket")
    .arena("c b _ b c", "thug thug recruit", "recruit recruit thug")
    .level(1, "docks", "quay"),
    # Containers hang from the cranes
    Street().lane("            eLe   ", "sentry sentry", 18)
    .containers((1, 2, 1), "recruit recruit").skittles("bucket thug thug")
    .arena("c L   L c", "thug thug recruit", "bucket recruit recruit", "bucket bucket thug")
    .containers((1, 2, 3, 2), "bucket recruit")
    .lane("  c    eLe      eLe  ", "sentry sentry rifleman sentry")
    .containers((1, 0, 1, 2), "recruit bucket").road(16, "thug thug")
    .arena(" L c L c L ", "recruit recruit bucket", "thug thug thug bucket",
           "rifleman recruit thug", "rifleman bucket bucket", "thug thug recruit recruit", width=30)
    .lane("  #     eLe    eLe ", "sentry rifleman sentry bucket").loft("bucket recruit thug")
    .containers((1, 2, 1, 2), "recruit rifleman")
    .arena("C L b L C", "thug thug thug", "bucket recruit thug", "rifleman bucket thug thug")
    .barricades("recruit bucket recruit").level(2, "docks", "yard"),
    # Spilt fuel, which a shot sets alight
    Street().lane("            e~e   ", "sentry sentry", 18).fuel_dump(4, "recruit bucket recruit")
    .tower("sniper", "thug")
    .arena("b ~  c  ~ b", "thug rifleman thug", "rifleman recruit bucket",
           "bucket rifleman rifleman")
    .lane("   #    e~e  b  e~e ", "rifleman sentry rifleman sentry")
    .hurdles(3, "recruit rifleman").trench("bucket bucket thug")
    .arena(" ~  _b_  ~ ", "rifleman rifleman thug", "bucket bucket rifleman thug",
           "thug rifleman rifleman thug", "rifleman bucket rifleman recruit")
    .tower("sniper", "recruit").causeway("thug bucket rifleman")
    .lane("  c    e~eb   be~e ", "sentry rifleman rifleman sentry")
    .arena("b ~ b # b ~ b", "rifleman thug thug rifleman", "bucket recruit rifleman",
           "rifleman rifleman bucket bucket", width=32)
    .fuel_dump(7, "recruit bucket thug rifleman recruit").level(3, "docks", "pier"),
    # Floors above floors, and the brute
    Street().pyramid(3, "bucket thug thug").storeys("thug recruit", "rifleman", "recruit bucket")
    .arena("C =  c  = C", "thug thug bucket", "rifleman rifleman thug",
           "bucket bucket recruit thug", width=28)
    .skittles("thug thug thug bucket").storeys("bucket thug", "recruit recruit", "sniper rifleman")
    .loft("thug thug bucket")
    .arena("= C = C ", "recruit recruit thug", "thug thug thug bucket", "rifleman bucket recruit")
    .storeys("thug rifleman", "bucket", "recruit rifleman")
    .arena(" c     c ", "thug thug recruit recruit", "bucket rifleman", "brute", width=22)
    .level(4, "docks", "warehouse", boss=True),
    # Walls to kick off
    Street().climb((4.4,), "sentry", "thug recruit").gantry(3, "recruit rifleman", "thug thug")
    .arena(" _ c _ c _ ", "acrobat recruit thug", "acrobat acrobat bucket",
           "rifleman rifleman thug thug", width=30)
    .climb((4.4, 8.8), "rifleman", "bucket acrobat thug").gantry(3, "sniper recruit", "acrobat")
    .arena("b _ # _ b", "acrobat bucket bucket", "rifleman acrobat thug thug",
           "recruit recruit rifleman bucket", "acrobat acrobat rifleman")
    .climb((5.0,), "bucket recruit", "rifleman rifleman").tower("sniper", "acrobat")
    .arena("_ _ b _ _", "acrobat thug thug", "recruit recruit acrobat", "acrobat bucket rifleman",
           width=24)
    .climb((4.4, 9.0), "sniper", "bucket acrobat rifleman").gantry(2, "recruit sniper", "thug")
    .level(5, "works", "scaffolds"),
    # Steam vents, and the first shields
    Street().lane("   v    #   ve  e ", "sentry recruit").underpass(2, "bucket thug")
    .lane("  c        e  ", "shield", 16).underpass(2, "rifleman rifleman")
    .arena(" c v b v c ", "thug thug thug bucket", "bucket shield acrobat", "trooper thug thug",
           width=22)
    .lane("  v   H  ev  ve ", "trooper rifleman").underpass(2, "acrobat bucket")
    .trench("trooper thug recruit")
    .arena("v b v C v b v", "trooper recruit recruit", "acrobat acrobat thug thug",
           "bucket shield rifleman thug", "trooper trooper")
    .lane("  v  <   e v e v e", "shield trooper bucket").causeway("thug thug trooper")
    .arena("c v > v c", "thug thug acrobat", "trooper shield thug", "rifleman acrobat bucket thug",
           width=24)
    .underpass(3, "trooper recruit").level(6, "works", "pipeworks"),
    # Wrecking balls
    Street().lane("        O     ee ", "thug thug").stairs(8, "thug thug bucket bucket")
    .fuel_dump(5, "rifleman trooper bucket")
    .arena("Cb   O   bC", "thug thug thug thug thug", "trooper bucket acrobat",
           "rifleman rifleman bucket thug", width=30)
    .trench("bucket trooper thug").lane("      OC    e e e", "shield acrobat rifleman")
    .tower("sniper", "bucket bucket")
    .arena("b C  O  C b", "trooper trooper thug", "acrobat acrobat bucket bucket",
           "recruit recruit recruit rifleman", "trooper rifleman thug thug")
    .loft("trooper thug thug").lane("     O      ee e", "thug bucket rifleman")
    .arena("b O     O b", "thug thug thug bucket", "trooper acrobat shield",
           "bucket bucket trooper", width=34)
    .pyramid(4, "trooper bucket").level(7, "works", "ruins"),
    # Conveyors and presses, and the gunner
    Street().lane("     P  <   e e ", "thug recruit").gantry(2, "trooper", "bucket acrobat")
    .arena("c  > P <  c", "trooper rifleman thug", "acrobat bucket bucket thug",
           "trooper trooper recruit")
    .lane("   <  P  <c  e ee", "trooper bucket thug").skittles("rifleman shield bucket")
    .barricades("rifleman recruit trooper")
    .arena("b P <   > P b", "acrobat thug thug", "rifleman bucket recruit",
           "trooper thug thug thug", width=30)
    .lane("  >  P  >  P  e e", "thug bucket").hurdles(2, "recruit")
    .arena("C  >   <  C", "rifleman thug thug", "trooper acrobat", "gunner", width=26)
    .level(8, "works", "foundry", boss=True),
    # Plate glass, and snipers
    Street().lane("           |ee    |ee", "sentry sentry sentry trooper")
    .tower("sniper", "thug thug")
    .arena("c | # | # | c", "acrobat acrobat rifleman", "trooper bucket bucket thug",
           "rifleman rifleman trooper thug")
    .lane("  c     |e    |e    |e", "sniper sniper trooper").gantry(3, "sniper sniper", "thug")
    .arena("b | _ | _ | b", "trooper trooper acrobat", "thug thug thug bucket shield",
           "acrobat acrobat acrobat", "trooper rifleman rifleman bucket")
    .tower("sniper", "acrobat").lane("   #    |ee   #   |ee", "sniper rifleman sniper sentry")
    .causeway("trooper thug thug")
    .arena("# | c | b | c | #", "rifleman rifleman thug", "acrobat acrobat bucket thug",
           "trooper trooper rifleman", width=34)
    .lane("      |ee    |e", "trooper sentry sniper").level(9, "downtown", "avenue"),
    # Steel, off which shots ricochet
    Street().lane("          T  H e   ", "sentry", 19).stairs(4, "acrobat thug")
    .lane("      T  H e     T  H e ", "sniper trooper")
    .arena(" T  b  T  b  T ", "acrobat acrobat bucket thug", "trooper trooper thug thug",
           "rifleman acrobat bucket recruit", width=30)
    .climb((4.4,), "rifleman", "acrobat bucket").stairs(9, "trooper trooper bucket")
    .lane("      T   e e   H ", "shield rifleman")
    .arena(" T C b C T ", "bucket bucket bucket thug", "trooper acrobat rifleman thug",
           "acrobat shield trooper", "trooper trooper rifleman thug thug")
    .lane("      T  H e     T  H e ", "sniper sniper").stairs(6, "rifleman thug thug")
    .arena("c T   T c", "acrobat acrobat thug", "trooper rifleman bucket thug",
           "acrobat acrobat acrobat bucket", width=22)
    .lane("     T  H e e ", "trooper sniper", 16).level(10, "downtown", "rooftops"),
    # Mines, and walls of shields
    Street().lane("        m    e me  ", "shield sentry")
    .arena("m c   c m", "thug shield bucket acrobat", "trooper rifleman shield", width=22)
    .lane("   c   m   e e me ", "shield shield rifleman").trench("bucket bucket trooper")
    .arena("m # b m b # m", "acrobat shield rifleman thug", "trooper shield shield bucket",
           "thug thug thug thug acrobat")
    .lane("  m    #  e me me ", "shield trooper sniper").underpass(2, "acrobat trooper")
    .arena("m C  b m b  C m", "shield shield rifleman rifleman", "acrobat acrobat bucket bucket",
           "trooper shield trooper thug thug", width=32)
    .barricades("trooper rifleman trooper bucket")
    .arena("m # b # m", "shield shield shield bucket", "trooper acrobat rifleman", width=28)
    .lane("   m   m  e  eme", "shield sniper trooper").level(11, "downtown", "roadblock"),
    # Lit barrels fall from the sky, and then the bomber comes
    Street().lane("         !   e e e ", "thug bucket acrobat")
    .gantry(3, "sniper rifleman", "trooper thug")
    .arena("! C _ C !", "trooper trooper acrobat thug", "bucket shield rifleman acrobat",
           "trooper rifleman thug thug thug", width=28)
    .lane("    !    e   e!e ", "shield trooper sniper").underpass(1, "bucket bucket")
    .stairs(6, "trooper acrobat rifleman")
    .arena("_  ! C !  _", "thug thug thug acrobat", "bucket bucket trooper",
           "acrobat rifleman thug", width=28)
    .lane("   !     !  e e e", "bucket thug trooper")
    .arena("c  #   #  c", "acrobat acrobat trooper", "trooper bucket thug", "bomber", width=28)
    .level(12, "downtown", "square", boss=True),
)
# fmt: on
ENDLESS = Street().pit("downtown", "square", "b v _ c L   T c _ v b", 40)
BRAWL = Street().pit("works", "foundry", "CCCbC<C|POv L>CbCCCCC", 30)


def level_of(setup: Setup) -> Level:
    return {"level": LEVELS[setup.level - 1], "endless": ENDLESS, "brawl": BRAWL}[setup.mode]
