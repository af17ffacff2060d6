"""The twelve levels, four to a district, and the two pits. `layout` says what a level holds."""

from fliperama_games.madstick.rules.commands import Setup
from fliperama_games.madstick.rules.layout import Level
from fliperama_games.madstick.rules.pieces import Street

# fmt: off
LEVELS = (
    # The lessons
    Street().teach("run", 10).road(10).teach("jump", 22).hurdles(2).road(4)
    .teach("shoot", 26).road(26, "recruit").teach("kick", 18).skittles("recruit recruit")
    .teach("barrel", 20).fuel_dump(2, "recruit recruit").teach("roll", 22).underpass(2)
    .teach("flip", 22).hurdles(2).teach("focus", 26).road(28, "recruit recruit")
    .teach("melee", 20).road(20, "thug")
    .arena(" c  b  c ", "thug recruit", "recruit thug thug", "recruit recruit thug")
    .containers((1, 1), "recruit").pyramid(2, "recruit thug")
    .arena("b c  c b", "thug thug recruit", "recruit bucket", "bucket recruit thug",
           "thug thug recruit recruit")
    .stairs(4, "recruit recruit thug").fuel_dump(3, "bucket recruit")
    .barricades("recruit recruit").loft("thug recruit thug").causeway("thug recruit bucket")
    .arena("c b _ b c", "thug thug recruit", "recruit recruit thug")
    .level(1, "docks"),
    # The container yard
    Street().containers((1, 2, 1), "recruit recruit").skittles("bucket thug thug")
    .arena(" C  #  C ", "thug thug recruit", "bucket recruit recruit", "bucket bucket thug")
    .containers((1, 2, 3, 2), "bucket recruit").pyramid(3, "recruit bucket")
    .containers((1, 0, 1, 2), "recruit bucket").road(16, "thug thug")
    .arena("c _ b _ c", "recruit recruit bucket", "thug thug thug bucket",
           "rifleman recruit thug", "rifleman bucket bucket", "thug thug recruit recruit")
    .hurdles(2, "recruit rifleman").loft("bucket recruit thug")
    .containers((1, 2, 1, 2), "recruit rifleman")
    .arena(" CC b CC ", "thug thug thug", "bucket recruit thug", "rifleman bucket thug thug",
           width=22)
    .barricades("recruit bucket recruit").level(2, "docks"),
    # The fuel pier
    Street().fuel_dump(4, "recruit bucket recruit").trench("thug thug recruit")
    .tower("sniper", "thug")
    .arena("b b c b b", "thug thug thug", "rifleman recruit bucket", "bucket thug rifleman")
    .fuel_dump(6, "bucket recruit rifleman recruit").hurdles(3, "recruit rifleman")
    .trench("bucket bucket thug")
    .arena(" b _b_ b ", "rifleman rifleman thug", "bucket bucket recruit thug",
           "thug thug thug thug", "rifleman bucket recruit recruit")
    .tower("sniper", "recruit").causeway("thug bucket rifleman").loft("recruit recruit bucket")
    .arena("b b # b b", "thug thug thug thug", "bucket recruit rifleman", "thug thug bucket bucket",
           width=32)
    .fuel_dump(7, "recruit bucket thug rifleman recruit").level(3, "docks"),
    # The brute's warehouse
    Street().pyramid(3, "bucket thug thug").underpass(1, "rifleman recruit")
    .stairs(5, "bucket recruit thug")
    .arena("C c # c C", "thug thug bucket", "rifleman rifleman thug", "bucket bucket recruit thug")
    .skittles("thug thug thug bucket").containers((1, 2, 2), "sniper rifleman")
    .fuel_dump(3, "bucket rifleman").loft("thug thug bucket").loft("rifleman recruit")
    .arena("C _ C _ C", "recruit recruit thug", "thug thug thug bucket", "rifleman bucket recruit")
    .barricades("recruit rifleman").causeway("thug thug thug")
    .arena("b c   c b", "thug thug recruit recruit", "bucket bucket rifleman", "brute thug thug",
           width=28)
    .level(4, "docks", boss=True),
    # The scaffolds
    Street().gantry(3, "recruit rifleman", "thug thug").road(16, "acrobat")
    .arena(" _ c _ c _ ", "acrobat recruit thug", "acrobat acrobat bucket",
           "rifleman rifleman thug thug", width=30)
    .gantry(4, "sniper recruit", "bucket acrobat").stairs(7, "rifleman bucket thug")
    .arena("b _ # _ b", "acrobat bucket bucket", "rifleman acrobat thug thug",
           "recruit recruit rifleman bucket", "acrobat acrobat rifleman")
    .hurdles(2, "bucket rifleman").gantry(2, "rifleman", "thug thug").tower("sniper", "acrobat")
    .loft("acrobat bucket thug")
    .arena("_ _ b _ _", "acrobat thug thug", "recruit recruit acrobat", "acrobat bucket rifleman",
           width=24)
    .causeway("bucket acrobat rifleman").gantry(3, "recruit sniper", "thug")
    .level(5, "works"),
    # The pipe run
    Street().underpass(3, "bucket thug").hurdles(3, "acrobat recruit")
    .underpass(2, "rifleman rifleman")
    .arena(" c b c ", "thug thug thug bucket", "bucket bucket acrobat",
           "trooper thug thug", width=20)
    .hurdles(2, "trooper").underpass(2, "acrobat bucket").trench("trooper thug recruit")
    .arena("# b C b #", "trooper recruit recruit", "acrobat acrobat thug thug",
           "bucket bucket rifleman thug", "trooper trooper")
    .underpass(1, "thug thug").barricades("recruit trooper bucket").causeway("thug thug trooper")
    .arena("c # c # c", "thug thug acrobat", "trooper bucket thug", "rifleman acrobat bucket thug",
           width=22)
    .underpass(3, "trooper recruit").level(6, "works"),
    # The demolition
    Street().pyramid(3, "trooper recruit").stairs(8, "thug thug bucket bucket")
    .fuel_dump(5, "rifleman trooper bucket")
    .arena("Cb C C bC", "thug thug thug thug thug", "trooper bucket acrobat",
           "rifleman rifleman bucket thug", width=30)
    .trench("bucket trooper thug").pyramid(3, "acrobat rifleman").tower("sniper", "bucket bucket")
    .arena("b C b C b", "trooper trooper thug", "acrobat acrobat bucket bucket",
           "recruit recruit recruit rifleman", "trooper rifleman thug thug")
    .loft("trooper thug thug").loft("bucket acrobat").causeway("bucket bucket rifleman")
    .arena("bCb   bCb", "thug thug thug bucket", "trooper acrobat thug", "bucket bucket trooper",
           width=30)
    .pyramid(4, "trooper bucket").level(7, "works"),
    # The gunner's foundry
    Street().tower("sniper", "thug thug").gantry(2, "trooper", "bucket acrobat")
    .arena(" # b _ b # ", "trooper rifleman thug", "acrobat bucket bucket thug",
           "trooper trooper recruit")
    .underpass(2, "trooper bucket").skittles("rifleman rifleman bucket").trench("acrobat thug thug")
    .barricades("rifleman recruit trooper").loft("bucket bucket thug")
    .arena("b # C # b", "acrobat thug thug", "rifleman bucket recruit", "trooper thug thug thug")
    .causeway("thug thug bucket").hurdles(2, "recruit")
    .arena("C _ b _ C", "rifleman rifleman thug thug", "trooper acrobat bucket",
           "gunner thug recruit", width=28)
    .level(8, "works", boss=True),
    # Snipers' avenue
    Street().tower("sniper", "recruit").hurdles(2, "trooper acrobat").tower("sniper", "thug thug")
    .arena("c # _ # c", "acrobat acrobat rifleman", "trooper bucket bucket thug",
           "rifleman rifleman trooper thug")
    .tower("sniper", "trooper").skittles("bucket bucket trooper").gantry(3, "sniper sniper", "thug")
    .arena("b _ c _ b", "trooper trooper acrobat", "thug thug thug bucket bucket",
           "acrobat acrobat acrobat", "trooper rifleman rifleman bucket")
    .tower("sniper", "acrobat").barricades("sniper rifleman sniper").causeway("trooper thug thug")
    .arena("# c b c #", "rifleman rifleman thug", "acrobat acrobat bucket thug",
           "trooper trooper rifleman", width=34)
    .loft("trooper bucket").tower("sniper", "thug thug").level(9, "downtown"),
    # The rooftops
    Street().stairs(4, "acrobat thug").containers((1, 2, 3, 3, 2), "rifleman sniper trooper")
    .arena("_ b _ b _", "acrobat acrobat bucket thug", "trooper trooper thug thug",
           "rifleman acrobat bucket recruit", width=30)
    .containers((1, 2, 1, 2, 3), "sniper acrobat bucket").stairs(9, "trooper trooper bucket")
    .gantry(2, "sniper", "acrobat acrobat")
    .arena(" #C b C# ", "bucket bucket bucket thug", "trooper acrobat rifleman thug",
           "acrobat acrobat trooper", "trooper trooper rifleman thug thug")
    .causeway("acrobat trooper bucket").stairs(6, "rifleman thug thug")
    .arena("c _ _ _ c", "acrobat acrobat thug", "trooper rifleman bucket thug",
           "acrobat acrobat acrobat bucket", width=22)
    .containers((1, 2, 3, 2, 1), "trooper sniper").level(10, "downtown"),
    # The blockade
    Street().arena(" c b c ", "thug thug bucket acrobat", "trooper rifleman recruit", width=20)
    .pyramid(3, "trooper trooper").trench("bucket bucket trooper")
    .arena("b # b # b", "acrobat acrobat rifleman thug", "trooper trooper bucket bucket",
           "thug thug thug thug acrobat")
    .fuel_dump(6, "trooper rifleman trooper bucket").underpass(2, "acrobat trooper")
    .arena("C _ b _ b _ C", "trooper trooper rifleman rifleman", "acrobat acrobat bucket bucket",
           "trooper trooper trooper thug thug", width=32)
    .barricades("trooper rifleman trooper bucket").loft("trooper acrobat thug")
    .arena("# # b # #", "thug thug thug bucket", "trooper acrobat rifleman", width=28)
    .barricades("sniper trooper").level(11, "downtown"),
    # The bomber's plaza
    Street().fuel_dump(4, "trooper bucket acrobat").gantry(3, "sniper rifleman", "trooper thug")
    .arena("b C _ C b", "trooper trooper acrobat thug", "bucket bucket rifleman acrobat",
           "trooper rifleman thug thug thug")
    .containers((1, 2, 3), "sniper trooper").underpass(1, "bucket bucket")
    .stairs(6, "trooper acrobat rifleman").barricades("rifleman sniper trooper")
    .arena("b _ C _ b", "thug thug thug acrobat", "bucket bucket trooper", "acrobat rifleman thug")
    .loft("bucket thug thug").causeway("thug thug trooper")
    .arena("c  #   #  c", "acrobat acrobat trooper", "trooper trooper bucket thug",
           "bomber acrobat thug", width=30)
    .level(12, "downtown", boss=True),
)
# fmt: on
ENDLESS = Street().pit("downtown", "b C _ c   c _ C b", 40)
BRAWL = Street().pit("works", "CCCbCCC   CCCbCCC", 30)


def level_of(setup: Setup) -> Level:
    return {"level": LEVELS[setup.level - 1], "endless": ENDLESS, "brawl": BRAWL}[setup.mode]
