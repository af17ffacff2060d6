"""Written by `fliperama calibrate`. Never edit it by hand."""

from fliperama_games.squadx.rules.difficulty import Difficulty, Sample

# ruff: noqa: E501
# fmt: off
TABLE: dict[int, Difficulty] = {
    1: Difficulty(
        pressure=0.358,
        soldiers=(4, 16, 25, 24, 38, 63, 63, 61, 80, 98, 97, 194, 173),
        firepower=(2, 10, 16, 15, 28, 47, 47, 46, 60, 84, 83, 156, 140),
        star_soldiers=(170, 220),
        samples=(
            Sample(seed=1000000014000, ticks=1655, soldiers=154, soldiers_lost=11, kills=47),
            Sample(seed=1000000014001, ticks=1654, soldiers=141, soldiers_lost=12, kills=41),
        ),
    ),
    2: Difficulty(
        pressure=0.531,
        soldiers=(6, 18, 29, 29, 46, 46, 92, 88, 106, 106, 106, 212, 190),
        firepower=(4, 12, 24, 24, 49, 49, 87, 84, 120, 138, 138, 243, 221),
        star_soldiers=(150, 230),
        samples=(
            Sample(seed=1000000024000, ticks=1678, soldiers=256, soldiers_lost=4, kills=79),
            Sample(seed=1000000024001, ticks=1684, soldiers=90, soldiers_lost=31, kills=63),
        ),
    ),
    3: Difficulty(
        pressure=2.404,
        soldiers=(8, 24, 38, 38, 78, 78, 103, 103, 133, 126, 151, 261, 234),
        firepower=(6, 18, 34, 34, 70, 70, 117, 117, 144, 137, 172, 271, 247),
        star_soldiers=(12, 50),
        samples=(
            Sample(seed=1000000034000, ticks=1785, soldiers=4, soldiers_lost=264, kills=112),
            Sample(seed=1000000034001, ticks=1784, soldiers=0, soldiers_lost=268, kills=118),
        ),
    ),
    4: Difficulty(
        pressure=2.361,
        soldiers=(8, 16, 32, 42, 42, 39, 77, 77, 102, 102, 102, 122, 122, 218, 200),
        firepower=(6, 12, 24, 38, 38, 35, 69, 69, 92, 92, 116, 158, 158, 244, 228),
        star_soldiers=(25, 60),
        samples=(
            Sample(seed=1000000044000, ticks=1955, soldiers=27, soldiers_lost=190, kills=145),
            Sample(seed=1000000044001, ticks=1999, soldiers=0, soldiers_lost=215, kills=129),
        ),
    ),
    5: Difficulty(
        pressure=2.076,
        soldiers=(10, 20, 32, 32, 53, 78, 78, 103, 103, 103, 123, 253, 253),
        firepower=(8, 16, 31, 31, 52, 102, 102, 139, 139, 139, 183, 335, 335),
        star_soldiers=(190, 240),
        samples=(
            Sample(seed=1000000054000, ticks=2198, soldiers=231, soldiers_lost=36, kills=346),
            Sample(seed=1000000054001, ticks=2247, soldiers=223, soldiers_lost=44, kills=345),
        ),
    ),
    6: Difficulty(
        pressure=2.681,
        soldiers=(10, 30, 30, 30, 30, 48, 85, 102, 102, 102, 204, 244, 233),
        firepower=(9, 26, 26, 31, 31, 60, 107, 157, 157, 157, 285, 349, 336),
        star_soldiers=(5, 45),
        samples=(
            Sample(seed=1000000064000, ticks=1811, soldiers=2, soldiers_lost=243, kills=124),
            Sample(seed=1000000064001, ticks=1784, soldiers=10, soldiers_lost=235, kills=117),
        ),
    ),
    7: Difficulty(
        pressure=2.339,
        soldiers=(12, 24, 24, 24, 44, 56, 56, 60, 60, 68, 81, 162, 153),
        firepower=(10, 21, 21, 21, 38, 71, 71, 82, 82, 93, 138, 247, 231),
        star_soldiers=(6, 30),
        samples=(
            Sample(seed=1000000074000, ticks=1734, soldiers=0, soldiers_lost=177, kills=127),
            Sample(seed=1000000074001, ticks=1744, soldiers=0, soldiers_lost=170, kills=105),
        ),
    ),
    8: Difficulty(
        pressure=2.428,
        soldiers=(12, 19, 19, 38, 38, 63, 63, 63, 103, 103, 123, 219, 200),
        firepower=(16, 26, 26, 51, 51, 145, 159, 159, 252, 252, 314, 465, 435),
        star_soldiers=(5, 40),
        samples=(
            Sample(seed=1000000084000, ticks=1862, soldiers=5, soldiers_lost=218, kills=214),
            Sample(seed=1000000084001, ticks=1819, soldiers=0, soldiers_lost=203, kills=232),
        ),
    ),
    9: Difficulty(
        pressure=2.216,
        soldiers=(12, 24, 49, 49, 35, 55, 71, 88, 88, 88, 158, 193, 182),
        firepower=(11, 22, 46, 46, 33, 74, 96, 149, 149, 149, 243, 351, 336),
        star_soldiers=(5, 20),
        samples=(
            Sample(seed=1000000094000, ticks=1771, soldiers=8, soldiers_lost=178, kills=150),
            Sample(seed=1000000094001, ticks=1739, soldiers=0, soldiers_lost=178, kills=105),
        ),
    ),
    10: Difficulty(
        pressure=0.426,
        soldiers=(14, 28, 18, 18, 28, 44, 44, 44, 35, 48, 59, 114, 108),
        firepower=(13, 26, 17, 17, 26, 59, 59, 69, 55, 91, 138, 225, 215),
        star_soldiers=(95, 120),
        samples=(
            Sample(seed=1000000104000, ticks=2592, soldiers=105, soldiers_lost=20, kills=188),
            Sample(seed=1000000104001, ticks=3396, soldiers=0, soldiers_lost=125, kills=487),
        ),
    ),
    11: Difficulty(
        pressure=2.967,
        soldiers=(14, 28, 35, 35, 55, 55, 55, 115, 115, 140, 140, 170, 167, 334, 304),
        firepower=(14, 28, 50, 50, 127, 127, 127, 214, 214, 266, 266, 350, 345, 625, 575),
        star_soldiers=(6, 16),
        samples=(
            Sample(seed=1000000114000, ticks=2044, soldiers=25, soldiers_lost=285, kills=350),
            Sample(seed=1000000114001, ticks=2080, soldiers=8, soldiers_lost=302, kills=297),
        ),
    ),
    12: Difficulty(
        pressure=2.611,
        soldiers=(16, 26, 52, 52, 52, 82, 82, 98, 98, 117, 117, 212, 204),
        firepower=(16, 37, 75, 75, 87, 186, 186, 213, 213, 277, 277, 436, 423),
        star_soldiers=(40, 75),
        samples=(
            Sample(seed=1000000124000, ticks=1783, soldiers=0, soldiers_lost=214, kills=389),
            Sample(seed=1000000124001, ticks=1381, soldiers=0, soldiers_lost=82, kills=247),
        ),
    ),
    13: Difficulty(
        pressure=3.148,
        soldiers=(16, 32, 31, 31, 62, 77, 77, 97, 95, 95, 114, 228, 214),
        firepower=(18, 36, 35, 35, 70, 125, 125, 157, 154, 180, 269, 485, 458),
        star_soldiers=(12, 20),
        samples=(
            Sample(seed=1000000134000, ticks=1851, soldiers=0, soldiers_lost=201, kills=83),
            Sample(seed=1000000134001, ticks=1849, soldiers=0, soldiers_lost=192, kills=110),
        ),
    ),
    14: Difficulty(
        pressure=2.96,
        soldiers=(18, 27, 36, 36, 53, 53, 106, 106, 126, 151, 151, 302, 295),
        firepower=(20, 30, 58, 58, 176, 176, 262, 262, 330, 465, 465, 751, 738),
        star_soldiers=(25, 45),
        samples=(
            Sample(seed=1000000144000, ticks=1032, soldiers=0, soldiers_lost=99, kills=68),
            Sample(seed=1000000144001, ticks=1766, soldiers=64, soldiers_lost=211, kills=499),
        ),
    ),
    15: Difficulty(
        pressure=2.475,
        soldiers=(18, 36, 36, 36, 36, 56, 97, 116, 116, 116, 226, 271, 271),
        firepower=(20, 40, 40, 58, 58, 106, 219, 291, 291, 291, 499, 638, 638),
        star_soldiers=(180, 240),
        samples=(
            Sample(seed=1000000154000, ticks=2538, soldiers=228, soldiers_lost=47, kills=722),
            Sample(seed=1000000154001, ticks=2626, soldiers=193, soldiers_lost=82, kills=856),
        ),
    ),
    16: Difficulty(
        pressure=2.689,
        soldiers=(18, 36, 41, 40, 60, 60, 120, 75, 75, 90, 90, 180, 166),
        firepower=(21, 43, 49, 48, 103, 103, 205, 128, 128, 249, 249, 403, 379),
        star_soldiers=(5, 30),
        samples=(
            Sample(seed=1000000164000, ticks=1756, soldiers=0, soldiers_lost=203, kills=128),
            Sample(seed=1000000164001, ticks=1775, soldiers=6, soldiers_lost=221, kills=219),
        ),
    ),
    17: Difficulty(
        pressure=3.335,
        soldiers=(20, 32, 32, 67, 67, 87, 87, 87, 107, 107, 127, 223, 220),
        firepower=(34, 55, 55, 115, 115, 225, 274, 274, 377, 377, 499, 717, 711),
        star_soldiers=(10, 50),
        samples=(
            Sample(seed=1000000174000, ticks=1876, soldiers=0, soldiers_lost=207, kills=155),
            Sample(seed=1000000174001, ticks=1862, soldiers=0, soldiers_lost=187, kills=138),
        ),
    ),
    18: Difficulty(
        pressure=4.229,
        soldiers=(20, 20, 20, 34, 34, 54, 54, 114, 139, 139, 139, 139, 364, 364, 352),
        firepower=(24, 34, 34, 58, 58, 123, 123, 279, 393, 393, 393, 393, 906, 925, 898),
        star_soldiers=(60, 95),
        samples=(
            Sample(seed=1000000184000, ticks=1368, soldiers=0, soldiers_lost=119, kills=102),
            Sample(seed=1000000184001, ticks=2079, soldiers=36, soldiers_lost=308, kills=297),
        ),
    ),
    19: Difficulty(
        pressure=2.966,
        soldiers=(22, 35, 35, 35, 70, 86, 86, 86, 86, 103, 123, 242, 233),
        firepower=(28, 44, 44, 44, 88, 155, 155, 206, 206, 307, 355, 641, 619),
        star_soldiers=(6, 17),
        samples=(
            Sample(seed=1000000194000, ticks=1144, soldiers=0, soldiers_lost=97, kills=64),
            Sample(seed=1000000194001, ticks=1778, soldiers=17, soldiers_lost=189, kills=233),
        ),
    ),
    20: Difficulty(
        pressure=0.606,
        soldiers=(22, 34, 34, 68, 68, 82, 82, 82, 102, 102, 122, 208, 208),
        firepower=(42, 64, 64, 129, 129, 260, 312, 312, 467, 467, 538, 755, 755),
        star_soldiers=(170, 220),
        samples=(
            Sample(seed=1000000204000, ticks=2846, soldiers=205, soldiers_lost=2, kills=1504),
            Sample(seed=1000000204001, ticks=2887, soldiers=186, soldiers_lost=21, kills=1452),
        ),
    ),
    21: Difficulty(
        pressure=2.247,
        soldiers=(22, 29, 29, 29, 49, 59, 59, 71, 71, 85, 85, 170, 168),
        firepower=(42, 55, 73, 73, 165, 191, 191, 284, 284, 424, 424, 638, 633),
        star_soldiers=(9, 80),
        samples=(
            Sample(seed=1000000214000, ticks=1872, soldiers=39, soldiers_lost=131, kills=481),
            Sample(seed=1000000214001, ticks=1178, soldiers=0, soldiers_lost=94, kills=88),
        ),
    ),
    22: Difficulty(
        pressure=4.149,
        soldiers=(22, 39, 39, 84, 101, 101, 121, 121, 146, 146, 176, 352, 343),
        firepower=(29, 51, 51, 110, 191, 191, 305, 305, 431, 431, 591, 1034, 1011),
        star_soldiers=(9, 90),
        samples=(
            Sample(seed=1000000224000, ticks=304, soldiers=0, soldiers_lost=39, kills=19),
            Sample(seed=1000000224001, ticks=1239, soldiers=0, soldiers_lost=201, kills=102),
        ),
    ),
    23: Difficulty(
        pressure=2.342,
        soldiers=(24, 24, 38, 38, 63, 63, 98, 97, 117, 142, 142, 282, 267),
        firepower=(33, 48, 100, 100, 210, 210, 347, 344, 463, 573, 573, 964, 925),
        star_soldiers=(25, 90),
        samples=(
            Sample(seed=1000000234000, ticks=1895, soldiers=92, soldiers_lost=190, kills=578),
            Sample(seed=1000000234001, ticks=2024, soldiers=9, soldiers_lost=273, kills=491),
        ),
    ),
    24: Difficulty(
        pressure=2.377,
        soldiers=(24, 35, 46, 46, 101, 101, 101, 131, 131, 156, 156, 316, 301),
        firepower=(48, 69, 121, 121, 267, 311, 311, 390, 390, 522, 522, 988, 949),
        star_soldiers=(19, 90),
        samples=(
            Sample(seed=1000000244000, ticks=1557, soldiers=0, soldiers_lost=156, kills=195),
            Sample(seed=1000000244001, ticks=1453, soldiers=0, soldiers_lost=111, kills=156),
        ),
    ),
    25: Difficulty(
        pressure=2.368,
        soldiers=(26, 41, 52, 63, 63, 63, 98, 98, 118, 118, 118, 143, 143, 253, 253),
        firepower=(37, 59, 144, 199, 199, 199, 339, 339, 395, 395, 395, 533, 533, 836, 836),
        star_soldiers=(180, 250),
        samples=(
            Sample(seed=1000000254000, ticks=2787, soldiers=221, soldiers_lost=47, kills=500),
            Sample(seed=1000000254001, ticks=2717, soldiers=236, soldiers_lost=32, kills=523),
        ),
    ),
    26: Difficulty(
        pressure=3.662,
        soldiers=(26, 43, 56, 56, 81, 97, 97, 116, 116, 116, 141, 281, 281),
        firepower=(37, 62, 116, 116, 224, 337, 337, 458, 458, 458, 596, 1029, 1029),
        star_soldiers=(12, 120),
        samples=(
            Sample(seed=1000000264000, ticks=1409, soldiers=0, soldiers_lost=116, kills=203),
            Sample(seed=1000000264001, ticks=1943, soldiers=108, soldiers_lost=173, kills=477),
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
