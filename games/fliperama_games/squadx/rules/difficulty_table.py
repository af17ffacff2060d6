"""Written by `fliperama calibrate`. Never edit it by hand."""

from fliperama_games.squadx.rules.difficulty import Difficulty, Sample

# ruff: noqa: E501
# fmt: off
TABLE: dict[int, Difficulty] = {
    1: Difficulty(
        pressure=0.342,
        soldiers=(4, 16, 25, 24, 38, 63, 63, 62, 82, 101, 101, 202, 172),
        firepower=(2, 10, 16, 15, 28, 47, 47, 46, 72, 86, 86, 162, 139),
        star_soldiers=(170, 220),
        samples=(
            Sample(seed=1000000014000, ticks=1573, soldiers=196, soldiers_lost=2, kills=45),
            Sample(seed=1000000014001, ticks=1573, soldiers=192, soldiers_lost=6, kills=49),
        ),
    ),
    2: Difficulty(
        pressure=0.723,
        soldiers=(6, 18, 18, 18, 29, 29, 58, 58, 70, 70, 70, 140, 127),
        firepower=(4, 12, 15, 15, 35, 35, 59, 59, 91, 102, 102, 172, 159),
        star_soldiers=(130, 200),
        samples=(
            Sample(seed=1000000024000, ticks=1603, soldiers=160, soldiers_lost=8, kills=81),
            Sample(seed=1000000024001, ticks=1604, soldiers=160, soldiers_lost=8, kills=68),
        ),
    ),
    3: Difficulty(
        pressure=2.492,
        soldiers=(8, 24, 38, 38, 78, 78, 103, 103, 133, 132, 157, 265, 231),
        firepower=(6, 18, 34, 34, 70, 82, 117, 117, 144, 143, 177, 274, 244),
        star_soldiers=(19, 65),
        samples=(
            Sample(seed=1000000034000, ticks=1748, soldiers=0, soldiers_lost=278, kills=107),
            Sample(seed=1000000034001, ticks=1847, soldiers=41, soldiers_lost=237, kills=138),
        ),
    ),
    4: Difficulty(
        pressure=2.387,
        soldiers=(8, 24, 37, 47, 47, 47, 94, 94, 124, 124, 149, 149, 298, 272),
        firepower=(6, 18, 28, 42, 42, 42, 85, 85, 112, 136, 182, 182, 316, 293),
        star_soldiers=(40, 85),
        samples=(
            Sample(seed=1000000044000, ticks=2244, soldiers=20, soldiers_lost=265, kills=195),
            Sample(seed=1000000044001, ticks=2107, soldiers=24, soldiers_lost=234, kills=182),
        ),
    ),
    5: Difficulty(
        pressure=2.702,
        soldiers=(10, 20, 30, 30, 53, 78, 78, 103, 103, 103, 123, 253, 253),
        firepower=(8, 16, 29, 29, 52, 102, 102, 139, 139, 139, 183, 335, 335),
        star_soldiers=(170, 230),
        samples=(
            Sample(seed=1000000054000, ticks=2222, soldiers=209, soldiers_lost=58, kills=366),
            Sample(seed=1000000054001, ticks=2173, soldiers=222, soldiers_lost=45, kills=371),
        ),
    ),
    6: Difficulty(
        pressure=2.481,
        soldiers=(10, 30, 30, 30, 48, 48, 62, 74, 74, 74, 149, 179, 167),
        firepower=(9, 26, 31, 31, 60, 60, 78, 135, 135, 135, 230, 282, 266),
        star_soldiers=(19, 100),
        samples=(
            Sample(seed=1000000064000, ticks=1715, soldiers=0, soldiers_lost=198, kills=147),
            Sample(seed=1000000064001, ticks=1890, soldiers=11, soldiers_lost=188, kills=190),
        ),
    ),
    7: Difficulty(
        pressure=2.114,
        soldiers=(12, 24, 24, 24, 48, 61, 61, 61, 61, 71, 85, 170, 151),
        firepower=(10, 21, 21, 21, 42, 77, 77, 86, 86, 103, 151, 276, 244),
        star_soldiers=(16, 80),
        samples=(
            Sample(seed=1000000074000, ticks=1646, soldiers=0, soldiers_lost=177, kills=106),
            Sample(seed=1000000074001, ticks=1647, soldiers=0, soldiers_lost=180, kills=115),
        ),
    ),
    8: Difficulty(
        pressure=2.287,
        soldiers=(12, 19, 38, 38, 63, 63, 63, 63, 103, 103, 128, 256, 243),
        firepower=(16, 26, 51, 51, 115, 115, 129, 129, 207, 207, 262, 463, 443),
        star_soldiers=(85, 110),
        samples=(
            Sample(seed=1000000084000, ticks=2062, soldiers=17, soldiers_lost=226, kills=242),
            Sample(seed=1000000084001, ticks=1778, soldiers=0, soldiers_lost=223, kills=191),
        ),
    ),
    9: Difficulty(
        pressure=3.018,
        soldiers=(12, 24, 48, 48, 67, 67, 97, 116, 116, 116, 234, 284, 260),
        firepower=(11, 22, 45, 45, 90, 90, 131, 215, 215, 215, 370, 498, 465),
        star_soldiers=(35, 80),
        samples=(
            Sample(seed=1000000094000, ticks=2022, soldiers=0, soldiers_lost=292, kills=165),
            Sample(seed=1000000094001, ticks=1911, soldiers=0, soldiers_lost=292, kills=178),
        ),
    ),
    10: Difficulty(
        pressure=1.225,
        soldiers=(14, 28, 17, 17, 34, 49, 49, 49, 49, 74, 90, 165, 165),
        firepower=(13, 26, 16, 16, 32, 66, 66, 77, 77, 117, 187, 305, 305),
        star_soldiers=(140, 180),
        samples=(
            Sample(seed=1000000104000, ticks=2703, soldiers=147, soldiers_lost=14, kills=456),
            Sample(seed=1000000104001, ticks=2703, soldiers=145, soldiers_lost=16, kills=448),
        ),
    ),
    11: Difficulty(
        pressure=3.091,
        soldiers=(14, 28, 37, 37, 57, 57, 57, 114, 114, 139, 169, 169, 339, 313),
        firepower=(14, 28, 53, 53, 130, 130, 130, 212, 212, 264, 348, 348, 634, 590),
        star_soldiers=(19, 140),
        samples=(
            Sample(seed=1000000114000, ticks=1953, soldiers=0, soldiers_lost=342, kills=329),
            Sample(seed=1000000114001, ticks=1989, soldiers=56, soldiers_lost=286, kills=360),
        ),
    ),
    12: Difficulty(
        pressure=3.091,
        soldiers=(16, 26, 52, 52, 52, 82, 82, 98, 98, 118, 118, 213, 206),
        firepower=(16, 37, 75, 75, 87, 186, 186, 213, 213, 278, 278, 438, 426),
        star_soldiers=(18, 70),
        samples=(
            Sample(seed=1000000124000, ticks=1815, soldiers=64, soldiers_lost=150, kills=474),
            Sample(seed=1000000124001, ticks=2015, soldiers=3, soldiers_lost=217, kills=514),
        ),
    ),
    13: Difficulty(
        pressure=2.209,
        soldiers=(16, 32, 32, 32, 64, 79, 79, 79, 79, 120, 120, 240, 211),
        firepower=(17, 34, 34, 34, 68, 121, 121, 141, 141, 214, 248, 462, 411),
        star_soldiers=(14, 95),
        samples=(
            Sample(seed=1000000134000, ticks=1859, soldiers=45, soldiers_lost=169, kills=186),
            Sample(seed=1000000134001, ticks=1665, soldiers=101, soldiers_lost=119, kills=206),
        ),
    ),
    14: Difficulty(
        pressure=3.822,
        soldiers=(18, 27, 36, 36, 53, 53, 106, 106, 126, 151, 151, 302, 299),
        firepower=(20, 30, 58, 58, 176, 176, 262, 262, 330, 465, 465, 751, 745),
        star_soldiers=(5, 16),
        samples=(
            Sample(seed=1000000144000, ticks=1705, soldiers=0, soldiers_lost=237, kills=391),
            Sample(seed=1000000144001, ticks=1340, soldiers=0, soldiers_lost=99, kills=249),
        ),
    ),
    15: Difficulty(
        pressure=3.366,
        soldiers=(18, 36, 36, 36, 56, 56, 97, 116, 116, 116, 232, 277, 277),
        firepower=(20, 40, 58, 58, 106, 106, 183, 255, 255, 255, 474, 596, 596),
        star_soldiers=(170, 220),
        samples=(
            Sample(seed=1000000154000, ticks=2714, soldiers=0, soldiers_lost=213, kills=674),
            Sample(seed=1000000154001, ticks=2547, soldiers=206, soldiers_lost=69, kills=717),
        ),
    ),
    16: Difficulty(
        pressure=2.724,
        soldiers=(18, 36, 47, 59, 59, 59, 124, 124, 124, 149, 149, 298, 282),
        firepower=(21, 43, 56, 101, 101, 101, 212, 283, 283, 435, 435, 774, 738),
        star_soldiers=(19, 75),
        samples=(
            Sample(seed=1000000164000, ticks=1835, soldiers=0, soldiers_lost=288, kills=238),
            Sample(seed=1000000164001, ticks=1881, soldiers=15, soldiers_lost=262, kills=268),
        ),
    ),
    17: Difficulty(
        pressure=4.715,
        soldiers=(20, 32, 67, 67, 80, 80, 80, 80, 110, 110, 135, 245, 245),
        firepower=(34, 55, 115, 115, 251, 251, 290, 290, 453, 453, 529, 780, 780),
        star_soldiers=(5, 11),
        samples=(
            Sample(seed=1000000174000, ticks=2065, soldiers=3, soldiers_lost=217, kills=292),
            Sample(seed=1000000174001, ticks=1722, soldiers=0, soldiers_lost=256, kills=186),
        ),
    ),
    18: Difficulty(
        pressure=4.51,
        soldiers=(20, 34, 34, 34, 54, 54, 54, 133, 133, 133, 133, 266, 321, 308),
        firepower=(24, 40, 58, 58, 123, 123, 123, 303, 341, 341, 341, 644, 827, 797),
        star_soldiers=(5, 90),
        samples=(
            Sample(seed=1000000184000, ticks=1872, soldiers=0, soldiers_lost=298, kills=267),
            Sample(seed=1000000184001, ticks=2129, soldiers=0, soldiers_lost=298, kills=263),
        ),
    ),
    19: Difficulty(
        pressure=2.546,
        soldiers=(22, 35, 35, 35, 70, 86, 86, 86, 86, 128, 128, 256, 238),
        firepower=(28, 44, 44, 44, 88, 155, 155, 206, 206, 307, 347, 654, 611),
        star_soldiers=(30, 65),
        samples=(
            Sample(seed=1000000194000, ticks=1793, soldiers=110, soldiers_lost=123, kills=307),
            Sample(seed=1000000194001, ticks=1825, soldiers=0, soldiers_lost=237, kills=207),
        ),
    ),
    20: Difficulty(
        pressure=4.785,
        soldiers=(22, 34, 68, 68, 82, 82, 82, 82, 102, 100, 120, 240, 240),
        firepower=(42, 64, 129, 129, 176, 176, 228, 228, 320, 315, 428, 731, 731),
        star_soldiers=(200, 270),
        samples=(
            Sample(seed=1000000204000, ticks=2787, soldiers=239, soldiers_lost=5, kills=1951),
            Sample(seed=1000000204001, ticks=2749, soldiers=234, soldiers_lost=8, kills=1786),
        ),
    ),
    21: Difficulty(
        pressure=2.659,
        soldiers=(22, 29, 29, 29, 49, 59, 59, 71, 71, 85, 85, 170, 162),
        firepower=(42, 55, 73, 73, 165, 191, 191, 284, 326, 424, 424, 638, 618),
        star_soldiers=(6, 60),
        samples=(
            Sample(seed=1000000214000, ticks=1815, soldiers=58, soldiers_lost=112, kills=478),
            Sample(seed=1000000214001, ticks=1873, soldiers=63, soldiers_lost=107, kills=464),
        ),
    ),
    22: Difficulty(
        pressure=4.216,
        soldiers=(24, 42, 42, 87, 104, 104, 124, 124, 149, 149, 179, 358, 347),
        firepower=(32, 55, 55, 114, 197, 197, 312, 312, 438, 438, 598, 1049, 1021),
        star_soldiers=(14, 140),
        samples=(
            Sample(seed=1000000224000, ticks=2013, soldiers=92, soldiers_lost=267, kills=384),
            Sample(seed=1000000224001, ticks=2049, soldiers=112, soldiers_lost=247, kills=388),
        ),
    ),
    23: Difficulty(
        pressure=2.766,
        soldiers=(24, 24, 38, 38, 63, 63, 98, 98, 118, 143, 143, 283, 253),
        firepower=(33, 48, 100, 100, 210, 210, 347, 347, 466, 576, 576, 967, 888),
        star_soldiers=(5, 60),
        samples=(
            Sample(seed=1000000234000, ticks=2173, soldiers=7, soldiers_lost=276, kills=551),
            Sample(seed=1000000234001, ticks=1829, soldiers=0, soldiers_lost=393, kills=458),
        ),
    ),
    24: Difficulty(
        pressure=2.652,
        soldiers=(26, 38, 50, 50, 105, 105, 105, 135, 135, 160, 160, 320, 307),
        firepower=(51, 75, 132, 132, 277, 321, 321, 400, 400, 532, 532, 999, 964),
        star_soldiers=(30, 95),
        samples=(
            Sample(seed=1000000244000, ticks=2313, soldiers=3, soldiers_lost=317, kills=364),
            Sample(seed=1000000244001, ticks=2025, soldiers=52, soldiers_lost=268, kills=377),
        ),
    ),
    25: Difficulty(
        pressure=2.95,
        soldiers=(26, 42, 54, 66, 66, 66, 101, 101, 121, 121, 146, 146, 306, 306),
        firepower=(37, 60, 147, 206, 206, 206, 348, 348, 403, 472, 587, 587, 1029, 1029),
        star_soldiers=(220, 300),
        samples=(
            Sample(seed=1000000254000, ticks=2535, soldiers=266, soldiers_lost=13, kills=409),
            Sample(seed=1000000254001, ticks=2448, soldiers=298, soldiers_lost=8, kills=422),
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
