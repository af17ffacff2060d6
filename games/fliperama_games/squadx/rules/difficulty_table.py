"""Written by `fliperama calibrate`. Never edit it by hand."""

from fliperama_games.squadx.rules.difficulty import Difficulty, Sample

# ruff: noqa: E501
# fmt: off
TABLE: dict[int, Difficulty] = {
    1: Difficulty(
        pressure=0.826,
        soldiers=(4, 16, 32, 30, 47, 94, 94, 91, 134, 159, 157, 127, 127),
        firepower=(5, 20, 40, 38, 70, 141, 141, 136, 201, 258, 256, 210, 210),
        star_soldiers=(150, 200),
        samples=(
            Sample(seed=1000000014000, ticks=1720, soldiers=124, soldiers_lost=43, kills=133),
            Sample(seed=1000000014001, ticks=1720, soldiers=193, soldiers_lost=7, kills=174),
        ),
    ),
    2: Difficulty(
        pressure=0.764,
        soldiers=(6, 24, 24, 24, 38, 38, 114, 114, 154, 184, 184, 244, 240),
        firepower=(8, 33, 40, 40, 95, 95, 241, 241, 340, 420, 420, 536, 528),
        star_soldiers=(210, 270),
        samples=(
            Sample(seed=1000000024000, ticks=1756, soldiers=146, soldiers_lost=27, kills=236),
            Sample(seed=1000000024001, ticks=1756, soldiers=244, soldiers_lost=0, kills=250),
        ),
    ),
    3: Difficulty(
        pressure=1.944,
        soldiers=(8, 24, 38, 35, 70, 70, 105, 97, 106, 98, 109, 139, 71),
        firepower=(12, 36, 68, 63, 126, 126, 220, 204, 223, 206, 230, 293, 149),
        star_soldiers=(110, 160),
        samples=(
            Sample(seed=1000000034000, ticks=1586, soldiers=0, soldiers_lost=181, kills=95),
            Sample(seed=1000000034001, ticks=1172, soldiers=0, soldiers_lost=103, kills=59),
        ),
    ),
    4: Difficulty(
        pressure=1.404,
        soldiers=(8, 16, 32, 40, 40, 40, 70, 70, 100, 100, 130, 130, 126, 143, 143),
        firepower=(12, 24, 48, 72, 72, 72, 126, 126, 180, 180, 313, 313, 305, 340, 340),
        star_soldiers=(20, 55),
        samples=(
            Sample(seed=1000000044000, ticks=1972, soldiers=71, soldiers_lost=79, kills=214),
            Sample(seed=1000000044001, ticks=1815, soldiers=0, soldiers_lost=100, kills=104),
        ),
    ),
    5: Difficulty(
        pressure=1.27,
        soldiers=(10, 20, 32, 32, 64, 94, 94, 139, 139, 139, 214, 254, 254),
        firepower=(16, 32, 62, 62, 125, 240, 240, 386, 386, 386, 600, 691, 691),
        star_soldiers=(210, 270),
        samples=(
            Sample(seed=1000000054000, ticks=2276, soldiers=243, soldiers_lost=12, kills=604),
            Sample(seed=1000000054001, ticks=2320, soldiers=227, soldiers_lost=28, kills=593),
        ),
    ),
    6: Difficulty(
        pressure=1.686,
        soldiers=(10, 21, 42, 41, 66, 66, 106, 126, 126, 126, 176, 211, 211),
        firepower=(18, 37, 74, 72, 139, 139, 223, 309, 309, 309, 431, 564, 564),
        star_soldiers=(30, 95),
        samples=(
            Sample(seed=1000000064000, ticks=1726, soldiers=13, soldiers_lost=209, kills=257),
            Sample(seed=1000000064001, ticks=1618, soldiers=0, soldiers_lost=202, kills=225),
        ),
    ),
    7: Difficulty(
        pressure=1.18,
        soldiers=(12, 24, 23, 46, 55, 55, 80, 73, 73, 113, 138, 183, 186),
        firepower=(21, 42, 40, 80, 135, 135, 196, 179, 179, 277, 388, 515, 523),
        star_soldiers=(140, 180),
        samples=(
            Sample(seed=1000000074000, ticks=871, soldiers=0, soldiers_lost=25, kills=3),
            Sample(seed=1000000074001, ticks=1708, soldiers=118, soldiers_lost=54, kills=221),
        ),
    ),
    8: Difficulty(
        pressure=2.07,
        soldiers=(12, 19, 39, 39, 64, 128, 128, 153, 153, 153, 213, 278, 278),
        firepower=(22, 50, 102, 102, 193, 386, 386, 511, 511, 511, 722, 918, 918),
        star_soldiers=(17, 45),
        samples=(
            Sample(seed=1000000084000, ticks=1700, soldiers=0, soldiers_lost=272, kills=493),
            Sample(seed=1000000084001, ticks=1669, soldiers=0, soldiers_lost=163, kills=357),
        ),
    ),
    9: Difficulty(
        pressure=1.542,
        soldiers=(12, 24, 40, 40, 65, 65, 130, 151, 151, 151, 191, 231, 220),
        firepower=(22, 45, 75, 75, 171, 171, 341, 455, 455, 455, 576, 746, 713),
        star_soldiers=(65, 130),
        samples=(
            Sample(seed=1000000094000, ticks=1726, soldiers=17, soldiers_lost=219, kills=310),
            Sample(seed=1000000094001, ticks=1594, soldiers=0, soldiers_lost=201, kills=222),
        ),
    ),
    10: Difficulty(
        pressure=1.006,
        soldiers=(14, 28, 28, 56, 76, 76, 131, 131, 131, 206, 251, 326, 326),
        firepower=(26, 52, 52, 105, 200, 200, 344, 344, 344, 541, 757, 983, 983),
        star_soldiers=(260, 330),
        samples=(
            Sample(seed=1000000104000, ticks=2479, soldiers=320, soldiers_lost=3, kills=421),
            Sample(seed=1000000104001, ticks=2055, soldiers=0, soldiers_lost=149, kills=105),
        ),
    ),
    11: Difficulty(
        pressure=1.666,
        soldiers=(14, 28, 38, 38, 63, 63, 63, 128, 122, 162, 197, 197, 197, 262, 262),
        firepower=(28, 56, 106, 106, 203, 203, 203, 412, 392, 574, 794, 794, 794, 1003, 1003),
        star_soldiers=(100, 140),
        samples=(
            Sample(seed=1000000114000, ticks=1443, soldiers=0, soldiers_lost=93, kills=152),
            Sample(seed=1000000114001, ticks=2008, soldiers=76, soldiers_lost=185, kills=554),
        ),
    ),
    12: Difficulty(
        pressure=1.719,
        soldiers=(16, 26, 52, 52, 104, 121, 121, 146, 146, 186, 186, 246, 246),
        firepower=(45, 73, 146, 146, 291, 389, 389, 470, 470, 694, 694, 887, 887),
        star_soldiers=(40, 220),
        samples=(
            Sample(seed=1000000124000, ticks=1738, soldiers=105, soldiers_lost=152, kills=757),
            Sample(seed=1000000124001, ticks=1738, soldiers=138, soldiers_lost=119, kills=788),
        ),
    ),
    13: Difficulty(
        pressure=1.501,
        soldiers=(16, 32, 29, 58, 76, 76, 116, 116, 116, 146, 176, 226, 221),
        firepower=(36, 72, 65, 130, 239, 239, 365, 365, 365, 460, 637, 818, 800),
        star_soldiers=(150, 220),
        samples=(
            Sample(seed=1000000134000, ticks=1708, soldiers=200, soldiers_lost=47, kills=378),
            Sample(seed=1000000134001, ticks=1574, soldiers=0, soldiers_lost=138, kills=124),
        ),
    ),
    14: Difficulty(
        pressure=1.503,
        soldiers=(18, 36, 43, 43, 68, 68, 114, 114, 154, 184, 184, 219, 219),
        firepower=(40, 81, 135, 135, 246, 246, 412, 412, 677, 846, 846, 972, 972),
        star_soldiers=(65, 130),
        samples=(
            Sample(seed=1000000144000, ticks=1756, soldiers=30, soldiers_lost=179, kills=540),
            Sample(seed=1000000144001, ticks=1756, soldiers=58, soldiers_lost=159, kills=552),
        ),
    ),
    15: Difficulty(
        pressure=1.542,
        soldiers=(18, 37, 62, 62, 97, 97, 194, 234, 234, 234, 258, 318, 318),
        firepower=(40, 83, 140, 140, 306, 306, 702, 907, 907, 907, 993, 1247, 1247),
        star_soldiers=(290, 370),
        samples=(
            Sample(seed=1000000154000, ticks=2496, soldiers=280, soldiers_lost=7, kills=1101),
            Sample(seed=1000000154001, ticks=3054, soldiers=0, soldiers_lost=256, kills=1674),
        ),
    ),
    16: Difficulty(
        pressure=1.539,
        soldiers=(18, 36, 56, 56, 56, 112, 112, 147, 147, 182, 182, 202, 198),
        firepower=(40, 81, 126, 176, 176, 353, 353, 463, 463, 753, 753, 836, 820),
        star_soldiers=(50, 210),
        samples=(
            Sample(seed=1000000164000, ticks=1573, soldiers=0, soldiers_lost=151, kills=268),
            Sample(seed=1000000164001, ticks=1708, soldiers=257, soldiers_lost=16, kills=474),
        ),
    ),
    17: Difficulty(
        pressure=2.228,
        soldiers=(20, 20, 40, 40, 65, 90, 90, 125, 125, 125, 205, 275, 275),
        firepower=(48, 66, 133, 133, 284, 393, 393, 660, 660, 660, 1124, 1430, 1430),
        star_soldiers=(18, 60),
        samples=(
            Sample(seed=1000000174000, ticks=1807, soldiers=27, soldiers_lost=242, kills=322),
            Sample(seed=1000000174001, ticks=1807, soldiers=48, soldiers_lost=221, kills=337),
        ),
    ),
    18: Difficulty(
        pressure=2.398,
        soldiers=(20, 40, 50, 50, 80, 80, 80, 170, 205, 205, 205, 280, 280, 335, 335),
        firepower=(48, 95, 119, 119, 266, 266, 266, 743, 959, 959, 959, 1287, 1287, 1641, 1641),
        star_soldiers=(30, 55),
        samples=(
            Sample(seed=1000000184000, ticks=1978, soldiers=11, soldiers_lost=324, kills=490),
            Sample(seed=1000000184001, ticks=1978, soldiers=19, soldiers_lost=316, kills=491),
        ),
    ),
    19: Difficulty(
        pressure=2.009,
        soldiers=(22, 44, 44, 88, 106, 106, 151, 151, 151, 206, 251, 326, 326),
        firepower=(55, 110, 110, 220, 371, 371, 528, 528, 528, 721, 1155, 1500, 1500),
        star_soldiers=(40, 120),
        samples=(
            Sample(seed=1000000194000, ticks=1575, soldiers=0, soldiers_lost=227, kills=365),
            Sample(seed=1000000194001, ticks=1708, soldiers=46, soldiers_lost=270, kills=458),
        ),
    ),
    20: Difficulty(
        pressure=1.221,
        soldiers=(22, 35, 70, 70, 110, 140, 140, 185, 185, 185, 285, 365, 365),
        firepower=(81, 129, 257, 257, 601, 746, 746, 1090, 1090, 1090, 1699, 2085, 2085),
        star_soldiers=(330, 420),
        samples=(
            Sample(seed=1000000204000, ticks=2862, soldiers=340, soldiers_lost=7, kills=2461),
            Sample(seed=1000000204001, ticks=2862, soldiers=364, soldiers_lost=6, kills=2471),
        ),
    ),
    21: Difficulty(
        pressure=2.206,
        soldiers=(22, 34, 50, 50, 100, 120, 120, 155, 155, 185, 185, 240, 240),
        firepower=(81, 125, 184, 184, 368, 580, 580, 749, 749, 936, 936, 1201, 1201),
        star_soldiers=(45, 60),
        samples=(
            Sample(seed=1000000214000, ticks=1329, soldiers=0, soldiers_lost=130, kills=443),
            Sample(seed=1000000214001, ticks=1624, soldiers=0, soldiers_lost=235, kills=784),
        ),
    ),
    22: Difficulty(
        pressure=2.098,
        soldiers=(24, 48, 48, 96, 115, 115, 160, 160, 160, 204, 249, 324, 324),
        firepower=(66, 132, 132, 264, 443, 443, 616, 616, 616, 785, 1333, 1713, 1713),
        star_soldiers=(30, 100),
        samples=(
            Sample(seed=1000000224000, ticks=1708, soldiers=63, soldiers_lost=254, kills=531),
            Sample(seed=1000000224001, ticks=1557, soldiers=0, soldiers_lost=212, kills=395),
        ),
    ),
    23: Difficulty(
        pressure=2.187,
        soldiers=(24, 48, 48, 48, 78, 78, 156, 156, 191, 231, 231, 306, 306),
        firepower=(66, 132, 185, 185, 395, 395, 789, 789, 1098, 1374, 1374, 1754, 1754),
        star_soldiers=(8, 140),
        samples=(
            Sample(seed=1000000234000, ticks=1756, soldiers=26, soldiers_lost=262, kills=866),
            Sample(seed=1000000234001, ticks=1756, soldiers=127, soldiers_lost=201, kills=902),
        ),
    ),
    24: Difficulty(
        pressure=1.868,
        soldiers=(26, 42, 84, 84, 114, 134, 134, 199, 199, 264, 264, 329, 329),
        firepower=(105, 169, 338, 338, 603, 786, 786, 1129, 1129, 1519, 1519, 1863, 1863),
        star_soldiers=(110, 200),
        samples=(
            Sample(seed=1000000244000, ticks=1738, soldiers=94, soldiers_lost=228, kills=628),
            Sample(seed=1000000244001, ticks=1738, soldiers=173, soldiers_lost=153, kills=662),
        ),
    ),
    25: Difficulty(
        pressure=1.666,
        soldiers=(26, 52, 62, 80, 80, 80, 80, 160, 210, 210, 270, 270, 270, 325, 325),
        firepower=(75, 150, 178, 322, 322, 322, 322, 644, 845, 845, 1566, 1566, 1566, 1857, 1857),
        star_soldiers=(220, 330),
        samples=(
            Sample(seed=1000000254000, ticks=2605, soldiers=326, soldiers_lost=2, kills=630),
            Sample(seed=1000000254001, ticks=2548, soldiers=330, soldiers_lost=0, kills=631),
        ),
    ),
    26: Difficulty(
        pressure=2.467,
        soldiers=(28, 56, 73, 73, 128, 158, 158, 198, 198, 198, 308, 403, 403),
        firepower=(80, 161, 294, 294, 515, 912, 912, 1262, 1262, 1262, 1982, 2485, 2485),
        star_soldiers=(120, 280),
        samples=(
            Sample(seed=1000000264000, ticks=1807, soldiers=25, soldiers_lost=349, kills=574),
            Sample(seed=1000000264001, ticks=1649, soldiers=0, soldiers_lost=228, kills=353),
        ),
    ),
    27: Difficulty(
        pressure=1.902,
        soldiers=(28, 58, 76, 76, 152, 152, 192, 192, 192, 312, 377, 447, 447),
        firepower=(84, 174, 319, 319, 638, 638, 1060, 1060, 1060, 1722, 2369, 2755, 2755),
        star_soldiers=(160, 280),
        samples=(
            Sample(seed=1000000274000, ticks=1726, soldiers=191, soldiers_lost=255, kills=551),
            Sample(seed=1000000274001, ticks=1726, soldiers=190, soldiers_lost=257, kills=560),
        ),
    ),
    28: Difficulty(
        pressure=2.534,
        soldiers=(28, 48, 65, 65, 65, 100, 100, 100, 210, 230, 230, 250, 250),
        firepower=(88, 150, 203, 203, 284, 438, 438, 438, 1207, 1406, 1406, 1521, 1521),
        star_soldiers=(70, 100),
        samples=(
            Sample(seed=1000000284000, ticks=1604, soldiers=0, soldiers_lost=260, kills=648),
            Sample(seed=1000000284001, ticks=1720, soldiers=93, soldiers_lost=207, kills=747),
        ),
    ),
    29: Difficulty(
        pressure=3.234,
        soldiers=(30, 48, 96, 96, 146, 186, 186, 241, 241, 241, 361, 426, 426),
        firepower=(131, 210, 420, 420, 839, 1070, 1070, 1686, 1686, 1686, 2426, 2800, 2800),
        star_soldiers=(40, 120),
        samples=(
            Sample(seed=1000000294000, ticks=1807, soldiers=104, soldiers_lost=339, kills=733),
            Sample(seed=1000000294001, ticks=1807, soldiers=47, soldiers_lost=399, kills=713),
        ),
    ),
    30: Difficulty(
        pressure=0.584,
        soldiers=(30, 48, 96, 96, 162, 197, 191, 261, 256, 341, 341, 421, 421),
        firepower=(98, 218, 437, 437, 737, 1178, 1142, 1561, 1531, 2351, 2351, 2830, 2830),
        star_soldiers=(390, 490),
        samples=(
            Sample(seed=1000000304000, ticks=2630, soldiers=408, soldiers_lost=24, kills=926),
            Sample(seed=1000000304001, ticks=3300, soldiers=0, soldiers_lost=253, kills=1204),
        ),
    ),
    31: Difficulty(
        pressure=1.812,
        soldiers=(32, 64, 83, 108, 107, 107, 214, 279, 278, 338, 338, 403, 403),
        firepower=(104, 208, 270, 491, 487, 487, 974, 1269, 1265, 2021, 2021, 2410, 2410),
        star_soldiers=(130, 200),
        samples=(
            Sample(seed=1000000314000, ticks=1708, soldiers=269, soldiers_lost=139, kills=486),
            Sample(seed=1000000314001, ticks=1582, soldiers=0, soldiers_lost=337, kills=292),
        ),
    ),
    32: Difficulty(
        pressure=2.874,
        soldiers=(32, 64, 77, 77, 154, 154, 184, 184, 234, 234, 234, 344, 344, 409, 408),
        firepower=(108, 216, 364, 364, 728, 728, 1143, 1143, 1777, 1777, 1777, 2622, 2622, 3026, 3020),
        star_soldiers=(150, 290),
        samples=(
            Sample(seed=1000000324000, ticks=2059, soldiers=154, soldiers_lost=255, kills=621),
            Sample(seed=1000000324001, ticks=2059, soldiers=141, soldiers_lost=265, kills=616),
        ),
    ),
    33: Difficulty(
        pressure=2.139,
        soldiers=(32, 51, 102, 102, 152, 182, 182, 277, 277, 357, 357, 467, 467),
        firepower=(151, 241, 482, 482, 718, 1130, 1130, 1720, 1720, 2307, 2307, 2990, 2990),
        star_soldiers=(120, 330),
        samples=(
            Sample(seed=1000000334000, ticks=1738, soldiers=81, soldiers_lost=341, kills=938),
            Sample(seed=1000000334001, ticks=1031, soldiers=0, soldiers_lost=172, kills=343),
        ),
    ),
    34: Difficulty(
        pressure=2.299,
        soldiers=(34, 68, 68, 136, 161, 161, 211, 210, 210, 290, 350, 450, 450),
        firepower=(115, 230, 230, 459, 761, 761, 997, 992, 992, 1370, 2174, 2794, 2794),
        star_soldiers=(140, 200),
        samples=(
            Sample(seed=1000000344000, ticks=1586, soldiers=0, soldiers_lost=273, kills=309),
            Sample(seed=1000000344001, ticks=1708, soldiers=140, soldiers_lost=306, kills=507),
        ),
    ),
    35: Difficulty(
        pressure=2.457,
        soldiers=(34, 52, 70, 70, 145, 175, 175, 210, 210, 210, 280, 335, 335),
        firepower=(119, 182, 343, 343, 710, 1127, 1127, 1408, 1408, 1408, 2027, 2381, 2381),
        star_soldiers=(250, 320),
        samples=(
            Sample(seed=1000000354000, ticks=374, soldiers=0, soldiers_lost=34, kills=33),
            Sample(seed=1000000354001, ticks=2297, soldiers=294, soldiers_lost=56, kills=731),
        ),
    ),
    36: Difficulty(
        pressure=2.356,
        soldiers=(36, 72, 102, 102, 162, 162, 324, 389, 389, 389, 564, 564, 564),
        firepower=(131, 261, 370, 370, 822, 822, 2161, 2769, 2769, 2769, 3936, 4110, 4110),
        star_soldiers=(480, 600),
        samples=(
            Sample(seed=1000000364000, ticks=1789, soldiers=574, soldiers_lost=3, kills=781),
            Sample(seed=1000000364001, ticks=1789, soldiers=555, soldiers_lost=20, kills=777),
        ),
    ),
    37: Difficulty(
        pressure=1.699,
        soldiers=(36, 72, 72, 144, 144, 144, 209, 209, 310, 310, 380, 500, 496),
        firepower=(131, 261, 261, 522, 731, 731, 1061, 1061, 1573, 1573, 2535, 3335, 3308),
        star_soldiers=(100, 170),
        samples=(
            Sample(seed=1000000374000, ticks=1643, soldiers=0, soldiers_lost=279, kills=384),
            Sample(seed=1000000374001, ticks=1647, soldiers=0, soldiers_lost=288, kills=414),
        ),
    ),
    38: Difficulty(
        pressure=3.168,
        soldiers=(38, 83, 108, 107, 167, 167, 334, 333, 398, 473, 472, 557, 557),
        firepower=(142, 311, 567, 562, 1152, 1152, 2305, 2298, 3106, 3804, 3797, 4383, 4383),
        star_soldiers=(420, 530),
        samples=(
            Sample(seed=1000000384000, ticks=1645, soldiers=0, soldiers_lost=483, kills=862),
            Sample(seed=1000000384001, ticks=1756, soldiers=498, soldiers_lost=79, kills=988),
        ),
    ),
    39: Difficulty(
        pressure=3.231,
        soldiers=(38, 76, 91, 91, 146, 146, 146, 272, 327, 327, 327, 392, 392, 467, 461),
        firepower=(142, 285, 341, 341, 766, 766, 766, 1428, 2436, 2436, 2436, 2885, 2885, 3582, 3541),
        star_soldiers=(120, 420),
        samples=(
            Sample(seed=1000000394000, ticks=2041, soldiers=13, soldiers_lost=446, kills=527),
            Sample(seed=1000000394001, ticks=2041, soldiers=54, soldiers_lost=408, kills=536),
        ),
    ),
    40: Difficulty(
        pressure=1.221,
        soldiers=(40, 80, 115, 150, 150, 150, 300, 385, 385, 460, 460, 590, 590),
        firepower=(150, 300, 431, 788, 788, 788, 1575, 2021, 2021, 3174, 3174, 4071, 4071),
        star_soldiers=(530, 670),
        samples=(
            Sample(seed=1000000404000, ticks=3300, soldiers=0, soldiers_lost=491, kills=1721),
            Sample(seed=1000000404001, ticks=2332, soldiers=605, soldiers_lost=5, kills=920),
        ),
    ),
    41: Difficulty(
        pressure=2.361,
        soldiers=(40, 80, 100, 100, 200, 240, 240, 290, 290, 290, 440, 525, 524),
        firepower=(160, 320, 560, 560, 1472, 1958, 1958, 2390, 2390, 2390, 3750, 4376, 4369),
        star_soldiers=(300, 390),
        samples=(
            Sample(seed=1000000414000, ticks=1708, soldiers=0, soldiers_lost=380, kills=552),
            Sample(seed=1000000414001, ticks=1689, soldiers=0, soldiers_lost=340, kills=446),
        ),
    ),
    42: Difficulty(
        pressure=2.689,
        soldiers=(42, 62, 87, 86, 172, 207, 207, 267, 267, 317, 317, 407, 406),
        firepower=(168, 347, 487, 482, 963, 1524, 1524, 1965, 1965, 2525, 2525, 3188, 3180),
        star_soldiers=(260, 370),
        samples=(
            Sample(seed=1000000424000, ticks=1738, soldiers=263, soldiers_lost=153, kills=997),
            Sample(seed=1000000424001, ticks=1738, soldiers=253, soldiers_lost=161, kills=998),
        ),
    ),
    43: Difficulty(
        pressure=2.993,
        soldiers=(42, 84, 84, 168, 203, 203, 263, 263, 263, 393, 468, 548, 546),
        firepower=(173, 346, 346, 693, 1172, 1172, 1519, 1519, 1519, 2270, 3662, 4269, 4254),
        star_soldiers=(320, 500),
        samples=(
            Sample(seed=1000000434000, ticks=902, soldiers=0, soldiers_lost=181, kills=258),
            Sample(seed=1000000434001, ticks=1771, soldiers=147, soldiers_lost=260, kills=642),
        ),
    ),
    44: Difficulty(
        pressure=2.782,
        soldiers=(44, 88, 113, 112, 224, 269, 269, 324, 324, 324, 484, 574, 557),
        firepower=(182, 363, 653, 647, 1294, 2240, 2240, 2734, 2734, 2734, 4146, 4829, 4822),
        star_soldiers=(65, 450),
        samples=(
            Sample(seed=1000000444000, ticks=1744, soldiers=128, soldiers_lost=293, kills=730),
            Sample(seed=1000000444001, ticks=1744, soldiers=76, soldiers_lost=345, kills=705),
        ),
    ),
    45: Difficulty(
        pressure=1.732,
        soldiers=(44, 88, 113, 111, 111, 111, 241, 311, 310, 310, 360, 460, 460),
        firepower=(182, 363, 466, 458, 641, 641, 1392, 2558, 2551, 2551, 2930, 3887, 3887),
        star_soldiers=(290, 530),
        samples=(
            Sample(seed=1000000454000, ticks=2775, soldiers=241, soldiers_lost=112, kills=1944),
            Sample(seed=1000000454001, ticks=1680, soldiers=0, soldiers_lost=234, kills=513),
        ),
    ),
    46: Difficulty(
        pressure=2.756,
        soldiers=(44, 88, 88, 143, 173, 173, 169, 338, 338, 338, 433, 513, 513, 603, 610),
        firepower=(187, 374, 374, 608, 1029, 1029, 1006, 2011, 2011, 2011, 2576, 4012, 4012, 4715, 4770),
        star_soldiers=(120, 530),
        samples=(
            Sample(seed=1000000464000, ticks=1855, soldiers=0, soldiers_lost=489, kills=442),
            Sample(seed=1000000464001, ticks=1028, soldiers=0, soldiers_lost=208, kills=181),
        ),
    ),
    47: Difficulty(
        pressure=2.98,
        soldiers=(46, 76, 152, 152, 197, 257, 257, 327, 327, 327, 487, 572, 572),
        firepower=(196, 452, 904, 904, 1541, 2010, 2010, 2761, 2761, 2761, 4420, 5085, 5085),
        star_soldiers=(490, 620),
        samples=(
            Sample(seed=1000000474000, ticks=1744, soldiers=542, soldiers_lost=120, kills=794),
            Sample(seed=1000000474001, ticks=1744, soldiers=538, soldiers_lost=124, kills=806),
        ),
    ),
    48: Difficulty(
        pressure=1.37,
        soldiers=(48, 96, 136, 135, 215, 215, 430, 515, 515, 515, 610, 720, 718),
        firepower=(210, 420, 595, 591, 1317, 1317, 2634, 4146, 4146, 4146, 5120, 6216, 6200),
        star_soldiers=(290, 720),
        samples=(
            Sample(seed=1000000484000, ticks=1154, soldiers=0, soldiers_lost=198, kills=204),
            Sample(seed=1000000484001, ticks=1651, soldiers=0, soldiers_lost=346, kills=313),
        ),
    ),
    49: Difficulty(
        pressure=3.22,
        soldiers=(48, 83, 83, 112, 112, 112, 157, 155, 155, 235, 295, 365, 364),
        firepower=(216, 374, 374, 504, 706, 706, 989, 976, 976, 1480, 2443, 3022, 3014),
        star_soldiers=(95, 160),
        samples=(
            Sample(seed=1000000494000, ticks=1771, soldiers=247, soldiers_lost=111, kills=694),
            Sample(seed=1000000494001, ticks=877, soldiers=0, soldiers_lost=94, kills=174),
        ),
    ),
    50: Difficulty(
        pressure=2.103,
        soldiers=(48, 78, 156, 156, 231, 321, 321, 411, 411, 411, 601, 701, 701),
        firepower=(302, 491, 983, 983, 2129, 2874, 3090, 4051, 4051, 4051, 5744, 6572, 6572),
        star_soldiers=(540, 760),
        samples=(
            Sample(seed=1000000504000, ticks=1671, soldiers=0, soldiers_lost=373, kills=539),
            Sample(seed=1000000504001, ticks=2519, soldiers=753, soldiers_lost=13, kills=1835),
        ),
    ),
}
