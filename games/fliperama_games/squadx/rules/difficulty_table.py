"""Written by `fliperama calibrate`. Never edit it by hand."""

from fliperama_games.squadx.rules.difficulty import Difficulty, Sample

# ruff: noqa: E501
# fmt: off
TABLE: dict[int, Difficulty] = {
    1: Difficulty(
        pressure=0.3,
        soldiers=(4, 16, 32, 32, 50, 68, 68, 63, 98, 118, 114, 154, 139),
        firepower=(2, 10, 20, 20, 38, 51, 51, 47, 74, 98, 96, 126, 114),
        star_soldiers=(140, 180),
        samples=(
            Sample(seed=1000000014000, ticks=1654, soldiers=133, soldiers_lost=8, kills=42),
            Sample(seed=1000000014001, ticks=1654, soldiers=116, soldiers_lost=8, kills=43),
        ),
    ),
    2: Difficulty(
        pressure=0.408,
        soldiers=(6, 24, 24, 24, 38, 38, 76, 72, 86, 86, 82, 97, 81),
        firepower=(4, 16, 20, 20, 42, 42, 74, 70, 104, 118, 114, 129, 112),
        star_soldiers=(90, 120),
        samples=(
            Sample(seed=1000000024000, ticks=1678, soldiers=106, soldiers_lost=0, kills=51),
            Sample(seed=1000000024001, ticks=1678, soldiers=87, soldiers_lost=33, kills=50),
        ),
    ),
    3: Difficulty(
        pressure=1.571,
        soldiers=(8, 24, 38, 38, 78, 78, 123, 123, 180, 170, 210, 210, 192),
        firepower=(6, 18, 34, 34, 70, 70, 135, 135, 186, 177, 225, 257, 227),
        star_soldiers=(25, 60),
        samples=(
            Sample(seed=1000000034000, ticks=1717, soldiers=50, soldiers_lost=173, kills=120),
            Sample(seed=1000000034001, ticks=1711, soldiers=49, soldiers_lost=174, kills=136),
        ),
    ),
    4: Difficulty(
        pressure=1.46,
        soldiers=(8, 24, 44, 44, 44, 42, 70, 67, 81, 77, 77, 107, 107, 127, 106),
        firepower=(6, 18, 33, 40, 40, 38, 63, 60, 73, 69, 69, 144, 144, 162, 143),
        star_soldiers=(30, 40),
        samples=(
            Sample(seed=1000000044000, ticks=1942, soldiers=22, soldiers_lost=118, kills=93),
            Sample(seed=1000000044001, ticks=1858, soldiers=0, soldiers_lost=160, kills=61),
        ),
    ),
    5: Difficulty(
        pressure=0.531,
        soldiers=(10, 30, 48, 48, 79, 99, 98, 133, 128, 124, 174, 206, 201),
        firepower=(8, 24, 47, 47, 77, 123, 122, 169, 164, 160, 243, 280, 274),
        star_soldiers=(190, 240),
        samples=(
            Sample(seed=1000000054000, ticks=2078, soldiers=225, soldiers_lost=13, kills=177),
            Sample(seed=1000000054001, ticks=2078, soldiers=225, soldiers_lost=13, kills=176),
        ),
    ),
    6: Difficulty(
        pressure=1.835,
        soldiers=(10, 30, 30, 30, 27, 43, 75, 120, 119, 119, 169, 204, 192),
        firepower=(9, 26, 26, 31, 28, 54, 94, 179, 178, 178, 241, 299, 284),
        star_soldiers=(8, 25),
        samples=(
            Sample(seed=1000000064000, ticks=1756, soldiers=9, soldiers_lost=222, kills=175),
            Sample(seed=1000000064001, ticks=1777, soldiers=0, soldiers_lost=231, kills=175),
        ),
    ),
    7: Difficulty(
        pressure=1.686,
        soldiers=(12, 24, 24, 24, 72, 86, 86, 86, 84, 111, 136, 164, 147),
        firepower=(10, 21, 21, 21, 63, 108, 108, 126, 123, 163, 228, 269, 244),
        star_soldiers=(14, 30),
        samples=(
            Sample(seed=1000000074000, ticks=1720, soldiers=6, soldiers_lost=160, kills=155),
            Sample(seed=1000000074001, ticks=1721, soldiers=12, soldiers_lost=164, kills=159),
        ),
    ),
    8: Difficulty(
        pressure=1.602,
        soldiers=(12, 19, 19, 38, 38, 55, 100, 100, 140, 137, 157, 145, 132),
        firepower=(11, 26, 26, 51, 51, 134, 195, 195, 279, 275, 337, 318, 298),
        star_soldiers=(25, 120),
        samples=(
            Sample(seed=1000000084000, ticks=1784, soldiers=0, soldiers_lost=168, kills=239),
            Sample(seed=1000000084001, ticks=1783, soldiers=0, soldiers_lost=168, kills=247),
        ),
    ),
    9: Difficulty(
        pressure=1.733,
        soldiers=(12, 24, 38, 38, 38, 63, 126, 146, 146, 146, 146, 166, 156),
        firepower=(11, 22, 36, 36, 36, 85, 170, 227, 227, 227, 260, 351, 336),
        star_soldiers=(13, 25),
        samples=(
            Sample(seed=1000000094000, ticks=1726, soldiers=0, soldiers_lost=147, kills=156),
            Sample(seed=1000000094001, ticks=1743, soldiers=14, soldiers_lost=172, kills=233),
        ),
    ),
    10: Difficulty(
        pressure=0.9,
        soldiers=(14, 28, 18, 18, 48, 67, 67, 67, 63, 99, 124, 150, 136),
        firepower=(13, 26, 17, 17, 45, 90, 90, 106, 99, 171, 240, 281, 259),
        star_soldiers=(120, 160),
        samples=(
            Sample(seed=1000000104000, ticks=3570, soldiers=0, soldiers_lost=158, kills=554),
            Sample(seed=1000000104001, ticks=2457, soldiers=141, soldiers_lost=30, kills=173),
        ),
    ),
    11: Difficulty(
        pressure=1.887,
        soldiers=(14, 28, 43, 43, 68, 68, 68, 138, 138, 168, 168, 203, 197, 237, 212),
        firepower=(14, 28, 62, 62, 146, 146, 146, 247, 247, 306, 306, 405, 395, 462, 420),
        star_soldiers=(40, 65),
        samples=(
            Sample(seed=1000000114000, ticks=1931, soldiers=0, soldiers_lost=168, kills=330),
            Sample(seed=1000000114001, ticks=2013, soldiers=0, soldiers_lost=208, kills=371),
        ),
    ),
    12: Difficulty(
        pressure=2.02,
        soldiers=(16, 26, 52, 52, 97, 115, 115, 150, 150, 185, 183, 218, 210),
        firepower=(16, 37, 75, 75, 140, 198, 198, 248, 248, 346, 344, 394, 382),
        star_soldiers=(16, 65),
        samples=(
            Sample(seed=1000000124000, ticks=1748, soldiers=31, soldiers_lost=189, kills=527),
            Sample(seed=1000000124001, ticks=1334, soldiers=0, soldiers_lost=116, kills=155),
        ),
    ),
    13: Difficulty(
        pressure=2.4,
        soldiers=(16, 32, 29, 29, 87, 104, 101, 101, 94, 139, 169, 189, 171),
        firepower=(17, 34, 31, 31, 92, 159, 155, 180, 168, 248, 353, 388, 356),
        star_soldiers=(14, 30),
        samples=(
            Sample(seed=1000000134000, ticks=1822, soldiers=26, soldiers_lost=188, kills=176),
            Sample(seed=1000000134001, ticks=1866, soldiers=4, soldiers_lost=204, kills=179),
        ),
    ),
    14: Difficulty(
        pressure=2.037,
        soldiers=(18, 37, 44, 44, 64, 64, 89, 89, 109, 129, 129, 147, 147),
        firepower=(20, 42, 71, 71, 194, 194, 234, 234, 303, 424, 424, 458, 458),
        star_soldiers=(20, 40),
        samples=(
            Sample(seed=1000000144000, ticks=1610, soldiers=0, soldiers_lost=94, kills=356),
            Sample(seed=1000000144001, ticks=1434, soldiers=0, soldiers_lost=94, kills=261),
        ),
    ),
    15: Difficulty(
        pressure=1.027,
        soldiers=(18, 36, 36, 53, 53, 83, 118, 143, 141, 141, 186, 221, 217),
        firepower=(20, 40, 40, 60, 60, 134, 191, 268, 264, 264, 337, 430, 424),
        star_soldiers=(180, 230),
        samples=(
            Sample(seed=1000000154000, ticks=2782, soldiers=145, soldiers_lost=43, kills=725),
            Sample(seed=1000000154001, ticks=2332, soldiers=210, soldiers_lost=13, kills=469),
        ),
    ),
    16: Difficulty(
        pressure=2.201,
        soldiers=(18, 36, 51, 51, 81, 81, 116, 141, 138, 168, 168, 157, 147),
        firepower=(20, 40, 57, 57, 131, 131, 188, 228, 224, 326, 326, 308, 292),
        star_soldiers=(12, 75),
        samples=(
            Sample(seed=1000000164000, ticks=1734, soldiers=19, soldiers_lost=162, kills=306),
            Sample(seed=1000000164001, ticks=1747, soldiers=14, soldiers_lost=162, kills=302),
        ),
    ),
    17: Difficulty(
        pressure=2.419,
        soldiers=(20, 32, 32, 64, 61, 96, 116, 116, 151, 151, 186, 221, 221),
        firepower=(34, 55, 55, 109, 104, 278, 312, 312, 429, 429, 652, 732, 732),
        star_soldiers=(13, 45),
        samples=(
            Sample(seed=1000000174000, ticks=1698, soldiers=0, soldiers_lost=125, kills=159),
            Sample(seed=1000000174001, ticks=1786, soldiers=0, soldiers_lost=180, kills=206),
        ),
    ),
    18: Difficulty(
        pressure=2.851,
        soldiers=(20, 40, 40, 49, 49, 79, 79, 124, 149, 149, 149, 149, 194, 229, 213),
        firepower=(24, 48, 48, 58, 58, 135, 135, 212, 293, 293, 293, 293, 370, 438, 420),
        star_soldiers=(13, 40),
        samples=(
            Sample(seed=1000000184000, ticks=2045, soldiers=11, soldiers_lost=228, kills=249),
            Sample(seed=1000000184001, ticks=1593, soldiers=0, soldiers_lost=119, kills=124),
        ),
    ),
    19: Difficulty(
        pressure=2.92,
        soldiers=(22, 38, 38, 38, 76, 111, 111, 146, 144, 179, 214, 259, 255),
        firepower=(28, 48, 48, 48, 95, 200, 200, 263, 259, 322, 485, 566, 559),
        star_soldiers=(20, 35),
        samples=(
            Sample(seed=1000000194000, ticks=1863, soldiers=0, soldiers_lost=218, kills=266),
            Sample(seed=1000000194001, ticks=1843, soldiers=34, soldiers_lost=219, kills=305),
        ),
    ),
    20: Difficulty(
        pressure=0.3,
        soldiers=(22, 35, 35, 70, 70, 100, 119, 119, 144, 144, 174, 209, 209),
        firepower=(42, 66, 66, 132, 132, 252, 288, 288, 440, 440, 606, 695, 695),
        star_soldiers=(140, 190),
        samples=(
            Sample(seed=1000000204000, ticks=3043, soldiers=143, soldiers_lost=69, kills=1443),
            Sample(seed=1000000204001, ticks=3748, soldiers=0, soldiers_lost=212, kills=1970),
        ),
    ),
    21: Difficulty(
        pressure=1.983,
        soldiers=(22, 32, 32, 32, 52, 69, 69, 82, 82, 97, 97, 115, 115),
        firepower=(42, 60, 81, 81, 173, 216, 216, 312, 314, 454, 454, 500, 500),
        star_soldiers=(14, 60),
        samples=(
            Sample(seed=1000000214000, ticks=1844, soldiers=0, soldiers_lost=157, kills=571),
            Sample(seed=1000000214001, ticks=1836, soldiers=0, soldiers_lost=121, kills=517),
        ),
    ),
    22: Difficulty(
        pressure=2.835,
        soldiers=(22, 44, 44, 44, 69, 69, 114, 114, 144, 140, 175, 230, 220),
        firepower=(29, 58, 58, 83, 174, 174, 329, 329, 468, 458, 609, 748, 722),
        star_soldiers=(40, 70),
        samples=(
            Sample(seed=1000000224000, ticks=1944, soldiers=0, soldiers_lost=151, kills=442),
            Sample(seed=1000000224001, ticks=1934, soldiers=70, soldiers_lost=173, kills=545),
        ),
    ),
    23: Difficulty(
        pressure=1.769,
        soldiers=(24, 43, 59, 59, 94, 94, 129, 129, 164, 199, 195, 235, 227),
        firepower=(33, 59, 117, 117, 230, 230, 343, 343, 479, 679, 669, 840, 819),
        star_soldiers=(45, 90),
        samples=(
            Sample(seed=1000000234000, ticks=1923, soldiers=0, soldiers_lost=264, kills=465),
            Sample(seed=1000000234001, ticks=1900, soldiers=29, soldiers_lost=175, kills=592),
        ),
    ),
    24: Difficulty(
        pressure=1.933,
        soldiers=(26, 42, 62, 62, 147, 147, 147, 207, 205, 250, 250, 300, 291),
        firepower=(51, 83, 164, 164, 388, 432, 432, 590, 585, 770, 770, 946, 922),
        star_soldiers=(19, 60),
        samples=(
            Sample(seed=1000000244000, ticks=1953, soldiers=29, soldiers_lost=282, kills=386),
            Sample(seed=1000000244001, ticks=1945, soldiers=26, soldiers_lost=280, kills=384),
        ),
    ),
    25: Difficulty(
        pressure=1.741,
        soldiers=(26, 46, 63, 80, 80, 80, 130, 130, 161, 161, 204, 206, 206, 251, 251),
        firepower=(37, 66, 160, 235, 235, 235, 428, 428, 513, 513, 632, 707, 707, 831, 831),
        star_soldiers=(190, 250),
        samples=(
            Sample(seed=1000000254000, ticks=2679, soldiers=251, soldiers_lost=19, kills=523),
            Sample(seed=1000000254001, ticks=2653, soldiers=240, soldiers_lost=30, kills=530),
        ),
    ),
    26: Difficulty(
        pressure=3.232,
        soldiers=(26, 52, 62, 62, 92, 110, 110, 140, 140, 140, 190, 225, 225),
        firepower=(37, 75, 128, 128, 254, 304, 304, 455, 455, 455, 708, 874, 874),
        star_soldiers=(9, 50),
        samples=(
            Sample(seed=1000000264000, ticks=1928, soldiers=44, soldiers_lost=186, kills=442),
            Sample(seed=1000000264001, ticks=1996, soldiers=3, soldiers_lost=227, kills=347),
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
