"""Written by `fliperama calibrate`. Never edit it by hand."""

from games.squadx.rules.difficulty import Difficulty, Sample

# ruff: noqa: E501
# fmt: off
TABLE: dict[int, Difficulty] = {
    1: Difficulty(
        pressure=0.837,
        soldiers=(4, 16, 32, 30, 47, 94, 94, 91, 134, 159, 157, 127, 127),
        firepower=(5, 20, 40, 38, 70, 141, 141, 136, 201, 258, 256, 210, 210),
        star_soldiers=(140, 200),
        samples=(
            Sample(seed=1000000014000, ticks=1720, soldiers=143, soldiers_lost=24, kills=156),
            Sample(seed=1000000014001, ticks=1720, soldiers=197, soldiers_lost=3, kills=178),
        ),
    ),
    2: Difficulty(
        pressure=0.751,
        soldiers=(6, 24, 24, 24, 38, 38, 114, 114, 154, 184, 184, 244, 240),
        firepower=(8, 33, 40, 40, 95, 95, 241, 241, 340, 420, 420, 536, 528),
        star_soldiers=(210, 270),
        samples=(
            Sample(seed=1000000024000, ticks=1756, soldiers=88, soldiers_lost=55, kills=215),
            Sample(seed=1000000024001, ticks=1756, soldiers=244, soldiers_lost=0, kills=246),
        ),
    ),
    3: Difficulty(
        pressure=1.754,
        soldiers=(8, 24, 38, 35, 70, 70, 105, 105, 150, 150, 185, 230, 230),
        firepower=(12, 36, 68, 63, 126, 126, 220, 220, 315, 315, 412, 507, 507),
        star_soldiers=(55, 130),
        samples=(
            Sample(seed=1000000034000, ticks=1580, soldiers=0, soldiers_lost=158, kills=84),
            Sample(seed=1000000034001, ticks=1596, soldiers=0, soldiers_lost=202, kills=132),
        ),
    ),
    4: Difficulty(
        pressure=1.508,
        soldiers=(8, 16, 32, 40, 40, 40, 65, 62, 92, 88, 118, 118, 118, 135, 132),
        firepower=(12, 24, 48, 72, 72, 72, 117, 112, 166, 158, 288, 288, 288, 323, 317),
        star_soldiers=(5, 14),
        samples=(
            Sample(seed=1000000044000, ticks=1972, soldiers=5, soldiers_lost=136, kills=155),
            Sample(seed=1000000044001, ticks=1801, soldiers=0, soldiers_lost=84, kills=55),
        ),
    ),
    5: Difficulty(
        pressure=1.372,
        soldiers=(8, 16, 26, 26, 52, 77, 77, 117, 117, 117, 182, 217, 217),
        firepower=(13, 26, 51, 51, 101, 201, 201, 336, 336, 336, 527, 606, 606),
        star_soldiers=(180, 230),
        samples=(
            Sample(seed=1000000054000, ticks=2350, soldiers=191, soldiers_lost=29, kills=543),
            Sample(seed=1000000054001, ticks=2297, soldiers=206, soldiers_lost=15, kills=561),
        ),
    ),
    6: Difficulty(
        pressure=1.684,
        soldiers=(10, 21, 42, 41, 66, 66, 106, 126, 126, 124, 184, 219, 219),
        firepower=(18, 37, 74, 72, 139, 139, 223, 309, 309, 304, 451, 583, 583),
        star_soldiers=(30, 55),
        samples=(
            Sample(seed=1000000064000, ticks=1627, soldiers=0, soldiers_lost=222, kills=241),
            Sample(seed=1000000064001, ticks=1600, soldiers=0, soldiers_lost=167, kills=174),
        ),
    ),
    7: Difficulty(
        pressure=1.724,
        soldiers=(10, 20, 19, 12, 15, 15, 21, 34, 34, 50, 75, 94, 60),
        firepower=(18, 35, 33, 21, 37, 37, 51, 83, 83, 122, 211, 265, 169),
        star_soldiers=(15, 40),
        samples=(
            Sample(seed=1000000074000, ticks=220, soldiers=0, soldiers_lost=10, kills=0),
            Sample(seed=1000000074001, ticks=1708, soldiers=13, soldiers_lost=84, kills=123),
        ),
    ),
    8: Difficulty(
        pressure=2.104,
        soldiers=(12, 19, 39, 39, 64, 128, 128, 153, 153, 153, 213, 278, 278),
        firepower=(22, 50, 102, 102, 193, 386, 386, 511, 511, 511, 722, 918, 918),
        star_soldiers=(14, 20),
        samples=(
            Sample(seed=1000000084000, ticks=1699, soldiers=0, soldiers_lost=272, kills=505),
            Sample(seed=1000000084001, ticks=1061, soldiers=0, soldiers_lost=124, kills=198),
        ),
    ),
    9: Difficulty(
        pressure=1.503,
        soldiers=(12, 24, 40, 40, 65, 65, 130, 151, 151, 151, 191, 231, 220),
        firepower=(22, 45, 75, 75, 171, 171, 341, 455, 455, 455, 576, 746, 713),
        star_soldiers=(85, 110),
        samples=(
            Sample(seed=1000000094000, ticks=1726, soldiers=38, soldiers_lost=198, kills=330),
            Sample(seed=1000000094001, ticks=1591, soldiers=0, soldiers_lost=161, kills=233),
        ),
    ),
    10: Difficulty(
        pressure=1.046,
        soldiers=(12, 24, 24, 48, 67, 67, 117, 117, 117, 177, 217, 237, 237),
        firepower=(22, 45, 45, 90, 176, 176, 307, 307, 307, 465, 654, 715, 715),
        star_soldiers=(250, 320),
        samples=(
            Sample(seed=1000000104000, ticks=2846, soldiers=0, soldiers_lost=124, kills=336),
            Sample(seed=1000000104001, ticks=869, soldiers=0, soldiers_lost=35, kills=10),
        ),
    ),
    11: Difficulty(
        pressure=1.743,
        soldiers=(14, 28, 38, 38, 63, 63, 63, 128, 123, 163, 198, 198, 198, 268, 268),
        firepower=(28, 56, 106, 106, 203, 203, 203, 412, 396, 578, 797, 797, 797, 1022, 1022),
        star_soldiers=(90, 120),
        samples=(
            Sample(seed=1000000114000, ticks=1433, soldiers=0, soldiers_lost=93, kills=105),
            Sample(seed=1000000114001, ticks=2008, soldiers=81, soldiers_lost=186, kills=587),
        ),
    ),
    12: Difficulty(
        pressure=1.715,
        soldiers=(16, 26, 52, 52, 104, 121, 121, 146, 146, 191, 191, 261, 261),
        firepower=(45, 73, 146, 146, 291, 389, 389, 470, 470, 710, 710, 935, 935),
        star_soldiers=(40, 220),
        samples=(
            Sample(seed=1000000124000, ticks=1738, soldiers=107, soldiers_lost=150, kills=758),
            Sample(seed=1000000124001, ticks=1738, soldiers=22, soldiers_lost=192, kills=734),
        ),
    ),
    13: Difficulty(
        pressure=1.523,
        soldiers=(16, 32, 29, 58, 76, 76, 116, 116, 116, 146, 176, 226, 221),
        firepower=(36, 72, 65, 130, 239, 239, 365, 365, 365, 460, 637, 818, 800),
        star_soldiers=(150, 200),
        samples=(
            Sample(seed=1000000134000, ticks=1708, soldiers=196, soldiers_lost=51, kills=374),
            Sample(seed=1000000134001, ticks=1578, soldiers=0, soldiers_lost=138, kills=144),
        ),
    ),
    14: Difficulty(
        pressure=1.69,
        soldiers=(18, 36, 43, 43, 68, 68, 112, 112, 152, 159, 159, 194, 189),
        firepower=(40, 81, 135, 135, 246, 246, 405, 405, 670, 695, 695, 822, 804),
        star_soldiers=(35, 100),
        samples=(
            Sample(seed=1000000144000, ticks=1610, soldiers=0, soldiers_lost=181, kills=355),
            Sample(seed=1000000144001, ticks=1756, soldiers=96, soldiers_lost=116, kills=581),
        ),
    ),
    15: Difficulty(
        pressure=1.542,
        soldiers=(18, 37, 62, 62, 97, 97, 194, 234, 234, 228, 285, 345, 345),
        firepower=(40, 83, 140, 140, 306, 306, 702, 907, 907, 885, 1091, 1344, 1344),
        star_soldiers=(250, 340),
        samples=(
            Sample(seed=1000000154000, ticks=2398, soldiers=337, soldiers_lost=7, kills=986),
            Sample(seed=1000000154001, ticks=3118, soldiers=0, soldiers_lost=261, kills=1915),
        ),
    ),
    16: Difficulty(
        pressure=1.538,
        soldiers=(18, 36, 56, 56, 56, 112, 112, 147, 147, 182, 170, 215, 215),
        firepower=(40, 81, 126, 176, 176, 353, 353, 463, 463, 753, 704, 890, 890),
        star_soldiers=(35, 190),
        samples=(
            Sample(seed=1000000164000, ticks=1572, soldiers=0, soldiers_lost=151, kills=262),
            Sample(seed=1000000164001, ticks=1708, soldiers=245, soldiers_lost=23, kills=469),
        ),
    ),
    17: Difficulty(
        pressure=1.524,
        soldiers=(18, 29, 58, 58, 78, 103, 103, 138, 138, 138, 213, 278, 278),
        firepower=(60, 96, 193, 193, 341, 450, 450, 717, 717, 717, 1159, 1443, 1443),
        star_soldiers=(120, 270),
        samples=(
            Sample(seed=1000000174000, ticks=1683, soldiers=0, soldiers_lost=121, kills=223),
            Sample(seed=1000000174001, ticks=1807, soldiers=234, soldiers_lost=37, kills=367),
        ),
    ),
    18: Difficulty(
        pressure=2.367,
        soldiers=(20, 40, 50, 50, 80, 80, 80, 170, 205, 205, 205, 280, 280, 335, 335),
        firepower=(48, 95, 119, 119, 266, 266, 266, 743, 959, 959, 959, 1287, 1287, 1641, 1641),
        star_soldiers=(30, 60),
        samples=(
            Sample(seed=1000000184000, ticks=1978, soldiers=11, soldiers_lost=324, kills=488),
            Sample(seed=1000000184001, ticks=1865, soldiers=0, soldiers_lost=335, kills=477),
        ),
    ),
    19: Difficulty(
        pressure=1.92,
        soldiers=(20, 40, 40, 80, 96, 96, 136, 136, 136, 186, 226, 296, 296),
        firepower=(50, 100, 100, 200, 336, 336, 476, 476, 476, 651, 1040, 1362, 1362),
        star_soldiers=(20, 100),
        samples=(
            Sample(seed=1000000194000, ticks=1708, soldiers=108, soldiers_lost=181, kills=466),
            Sample(seed=1000000194001, ticks=1708, soldiers=99, soldiers_lost=187, kills=464),
        ),
    ),
    20: Difficulty(
        pressure=1.603,
        soldiers=(22, 35, 70, 70, 110, 140, 140, 185, 185, 185, 285, 365, 365),
        firepower=(81, 129, 257, 257, 601, 746, 746, 1090, 1090, 1090, 1699, 2085, 2085),
        star_soldiers=(300, 380),
        samples=(
            Sample(seed=1000000204000, ticks=3179, soldiers=0, soldiers_lost=280, kills=3053),
            Sample(seed=1000000204001, ticks=3161, soldiers=308, soldiers_lost=62, kills=3614),
        ),
    ),
    21: Difficulty(
        pressure=2.178,
        soldiers=(22, 34, 50, 50, 100, 120, 120, 155, 155, 185, 185, 240, 240),
        firepower=(81, 125, 184, 184, 368, 580, 580, 749, 749, 936, 936, 1201, 1201),
        star_soldiers=(65, 85),
        samples=(
            Sample(seed=1000000214000, ticks=1591, soldiers=0, soldiers_lost=180, kills=661),
            Sample(seed=1000000214001, ticks=1610, soldiers=0, soldiers_lost=180, kills=737),
        ),
    ),
    22: Difficulty(
        pressure=2.127,
        soldiers=(24, 48, 48, 96, 115, 115, 160, 160, 160, 220, 265, 328, 328),
        firepower=(63, 126, 126, 252, 423, 423, 588, 588, 588, 808, 1350, 1654, 1654),
        star_soldiers=(40, 90),
        samples=(
            Sample(seed=1000000224000, ticks=1708, soldiers=94, soldiers_lost=232, kills=543),
            Sample(seed=1000000224001, ticks=1708, soldiers=76, soldiers_lost=248, kills=538),
        ),
    ),
    23: Difficulty(
        pressure=2.239,
        soldiers=(24, 48, 48, 48, 78, 75, 150, 150, 185, 225, 225, 295, 295),
        firepower=(66, 132, 185, 185, 395, 380, 759, 759, 1068, 1301, 1301, 1655, 1655),
        star_soldiers=(75, 140),
        samples=(
            Sample(seed=1000000234000, ticks=1647, soldiers=0, soldiers_lost=280, kills=855),
            Sample(seed=1000000234001, ticks=1756, soldiers=82, soldiers_lost=234, kills=889),
        ),
    ),
    24: Difficulty(
        pressure=1.852,
        soldiers=(26, 42, 84, 84, 114, 134, 134, 204, 204, 269, 269, 334, 334),
        firepower=(100, 162, 323, 323, 577, 751, 751, 1106, 1106, 1478, 1478, 1807, 1807),
        star_soldiers=(130, 190),
        samples=(
            Sample(seed=1000000244000, ticks=1738, soldiers=184, soldiers_lost=143, kills=647),
            Sample(seed=1000000244001, ticks=1738, soldiers=169, soldiers_lost=162, kills=638),
        ),
    ),
    25: Difficulty(
        pressure=1.426,
        soldiers=(28, 56, 67, 87, 87, 87, 87, 174, 224, 224, 279, 279, 279, 329, 329),
        firepower=(80, 161, 193, 350, 350, 350, 350, 700, 902, 902, 1614, 1614, 1614, 1878, 1878),
        star_soldiers=(300, 380),
        samples=(
            Sample(seed=1000000254000, ticks=2580, soldiers=349, soldiers_lost=0, kills=606),
            Sample(seed=1000000254001, ticks=2537, soldiers=343, soldiers_lost=6, kills=594),
        ),
    ),
    26: Difficulty(
        pressure=2.6,
        soldiers=(28, 56, 73, 73, 146, 176, 176, 216, 216, 216, 326, 403, 403),
        firepower=(84, 168, 307, 307, 806, 1052, 1052, 1416, 1416, 1416, 2168, 2593, 2593),
        star_soldiers=(180, 300),
        samples=(
            Sample(seed=1000000264000, ticks=1807, soldiers=125, soldiers_lost=282, kills=629),
            Sample(seed=1000000264001, ticks=1807, soldiers=95, soldiers_lost=304, kills=607),
        ),
    ),
    27: Difficulty(
        pressure=1.818,
        soldiers=(28, 58, 76, 76, 152, 152, 192, 192, 192, 312, 377, 447, 447),
        firepower=(84, 174, 319, 319, 638, 638, 1060, 1060, 1060, 1722, 2369, 2755, 2755),
        star_soldiers=(150, 330),
        samples=(
            Sample(seed=1000000274000, ticks=1726, soldiers=297, soldiers_lost=151, kills=599),
            Sample(seed=1000000274001, ticks=1621, soldiers=0, soldiers_lost=259, kills=486),
        ),
    ),
    28: Difficulty(
        pressure=2.56,
        soldiers=(28, 48, 65, 65, 65, 100, 100, 100, 210, 230, 230, 250, 250),
        firepower=(88, 150, 203, 203, 284, 438, 438, 438, 1207, 1406, 1406, 1521, 1521),
        star_soldiers=(30, 120),
        samples=(
            Sample(seed=1000000284000, ticks=1720, soldiers=94, soldiers_lost=206, kills=749),
            Sample(seed=1000000284001, ticks=1313, soldiers=0, soldiers_lost=175, kills=367),
        ),
    ),
    29: Difficulty(
        pressure=3.423,
        soldiers=(30, 48, 96, 96, 146, 186, 186, 241, 241, 241, 361, 426, 426),
        firepower=(131, 210, 420, 420, 839, 1070, 1070, 1686, 1686, 1686, 2426, 2800, 2800),
        star_soldiers=(20, 110),
        samples=(
            Sample(seed=1000000294000, ticks=1674, soldiers=0, soldiers_lost=313, kills=562),
            Sample(seed=1000000294001, ticks=1684, soldiers=0, soldiers_lost=376, kills=634),
        ),
    ),
    30: Difficulty(
        pressure=0.5,
        soldiers=(30, 48, 96, 96, 160, 190, 190, 260, 260, 345, 345, 425, 425),
        firepower=(94, 210, 420, 420, 700, 1092, 1092, 1495, 1495, 2284, 2284, 2744, 2744),
        star_soldiers=(330, 430),
        samples=(
            Sample(seed=1000000304000, ticks=2724, soldiers=397, soldiers_lost=0, kills=866),
            Sample(seed=1000000304001, ticks=1293, soldiers=0, soldiers_lost=95, kills=155),
        ),
    ),
    31: Difficulty(
        pressure=1.803,
        soldiers=(32, 64, 83, 108, 107, 107, 214, 279, 278, 338, 338, 403, 403),
        firepower=(104, 208, 270, 491, 487, 487, 974, 1269, 1265, 2021, 2021, 2410, 2410),
        star_soldiers=(100, 240),
        samples=(
            Sample(seed=1000000314000, ticks=1582, soldiers=0, soldiers_lost=338, kills=325),
            Sample(seed=1000000314001, ticks=1588, soldiers=0, soldiers_lost=337, kills=304),
        ),
    ),
    32: Difficulty(
        pressure=2.928,
        soldiers=(32, 64, 77, 77, 154, 154, 184, 184, 234, 234, 234, 344, 344, 409, 409),
        firepower=(104, 208, 350, 350, 701, 701, 1100, 1100, 1711, 1711, 1711, 2525, 2525, 2914, 2914),
        star_soldiers=(150, 320),
        samples=(
            Sample(seed=1000000324000, ticks=1948, soldiers=0, soldiers_lost=299, kills=561),
            Sample(seed=1000000324001, ticks=1949, soldiers=0, soldiers_lost=301, kills=563),
        ),
    ),
    33: Difficulty(
        pressure=2.196,
        soldiers=(34, 54, 108, 108, 163, 193, 193, 288, 288, 373, 372, 492, 491),
        firepower=(161, 255, 510, 510, 770, 1199, 1199, 1788, 1788, 2406, 2400, 3145, 3139),
        star_soldiers=(190, 320),
        samples=(
            Sample(seed=1000000334000, ticks=1738, soldiers=335, soldiers_lost=193, kills=1030),
            Sample(seed=1000000334001, ticks=1582, soldiers=0, soldiers_lost=388, kills=702),
        ),
    ),
    34: Difficulty(
        pressure=2.229,
        soldiers=(34, 68, 68, 136, 161, 161, 211, 210, 210, 290, 350, 450, 450),
        firepower=(115, 230, 230, 459, 761, 761, 997, 992, 992, 1370, 2174, 2794, 2794),
        star_soldiers=(200, 260),
        samples=(
            Sample(seed=1000000344000, ticks=1022, soldiers=0, soldiers_lost=155, kills=233),
            Sample(seed=1000000344001, ticks=1708, soldiers=229, soldiers_lost=217, kills=551),
        ),
    ),
    35: Difficulty(
        pressure=2.457,
        soldiers=(34, 52, 70, 70, 145, 175, 175, 210, 210, 210, 280, 335, 335),
        firepower=(119, 182, 343, 343, 710, 1127, 1127, 1408, 1408, 1408, 2027, 2381, 2381),
        star_soldiers=(250, 320),
        samples=(
            Sample(seed=1000000354000, ticks=373, soldiers=0, soldiers_lost=34, kills=33),
            Sample(seed=1000000354001, ticks=2303, soldiers=292, soldiers_lost=58, kills=731),
        ),
    ),
    36: Difficulty(
        pressure=2.594,
        soldiers=(36, 72, 102, 102, 162, 162, 324, 389, 389, 389, 564, 564, 564),
        firepower=(126, 252, 357, 357, 794, 794, 2087, 2673, 2673, 2673, 3800, 3968, 3968),
        star_soldiers=(460, 580),
        samples=(
            Sample(seed=1000000364000, ticks=1789, soldiers=427, soldiers_lost=138, kills=732),
            Sample(seed=1000000364001, ticks=1789, soldiers=466, soldiers_lost=100, kills=730),
        ),
    ),
    37: Difficulty(
        pressure=1.656,
        soldiers=(36, 72, 72, 144, 144, 144, 209, 209, 310, 310, 380, 500, 499),
        firepower=(131, 261, 261, 522, 731, 731, 1061, 1061, 1573, 1573, 2535, 3335, 3328),
        star_soldiers=(230, 460),
        samples=(
            Sample(seed=1000000374000, ticks=1629, soldiers=0, soldiers_lost=241, kills=342),
            Sample(seed=1000000374001, ticks=1771, soldiers=195, soldiers_lost=224, kills=546),
        ),
    ),
    38: Difficulty(
        pressure=3.831,
        soldiers=(38, 83, 108, 108, 168, 168, 233, 232, 297, 372, 372, 457, 457),
        firepower=(138, 301, 548, 548, 1121, 1121, 1554, 1547, 2329, 3003, 3003, 3570, 3570),
        star_soldiers=(200, 430),
        samples=(
            Sample(seed=1000000384000, ticks=1756, soldiers=390, soldiers_lost=117, kills=997),
            Sample(seed=1000000384001, ticks=1320, soldiers=0, soldiers_lost=243, kills=407),
        ),
    ),
    39: Difficulty(
        pressure=3.216,
        soldiers=(38, 76, 91, 91, 146, 146, 146, 292, 347, 347, 347, 412, 412, 492, 492),
        firepower=(142, 285, 341, 341, 766, 766, 766, 1533, 2574, 2574, 2574, 3023, 3023, 3755, 3755),
        star_soldiers=(45, 360),
        samples=(
            Sample(seed=1000000394000, ticks=1891, soldiers=0, soldiers_lost=356, kills=369),
            Sample(seed=1000000394001, ticks=1927, soldiers=0, soldiers_lost=471, kills=485),
        ),
    ),
    40: Difficulty(
        pressure=1.483,
        soldiers=(40, 80, 115, 150, 150, 150, 300, 385, 385, 460, 460, 590, 590),
        firepower=(150, 300, 431, 788, 788, 788, 1575, 2021, 2021, 3174, 3174, 4071, 4071),
        star_soldiers=(380, 590),
        samples=(
            Sample(seed=1000000404000, ticks=1595, soldiers=0, soldiers_lost=370, kills=593),
            Sample(seed=1000000404001, ticks=2365, soldiers=571, soldiers_lost=39, kills=995),
        ),
    ),
    41: Difficulty(
        pressure=2.307,
        soldiers=(40, 80, 100, 100, 200, 240, 240, 290, 290, 290, 440, 525, 525),
        firepower=(155, 310, 542, 542, 1426, 1897, 1897, 2316, 2316, 2316, 3633, 4239, 4239),
        star_soldiers=(370, 470),
        samples=(
            Sample(seed=1000000414000, ticks=1807, soldiers=420, soldiers_lost=104, kills=697),
            Sample(seed=1000000414001, ticks=1807, soldiers=382, soldiers_lost=148, kills=679),
        ),
    ),
    42: Difficulty(
        pressure=2.681,
        soldiers=(40, 60, 85, 85, 170, 205, 203, 263, 263, 313, 313, 398, 398),
        firepower=(160, 336, 476, 476, 952, 1509, 1494, 1936, 1936, 2496, 2496, 3121, 3121),
        star_soldiers=(230, 350),
        samples=(
            Sample(seed=1000000424000, ticks=1607, soldiers=0, soldiers_lost=346, kills=791),
            Sample(seed=1000000424001, ticks=1738, soldiers=82, soldiers_lost=326, kills=898),
        ),
    ),
    43: Difficulty(
        pressure=3.172,
        soldiers=(42, 84, 84, 168, 203, 203, 217, 217, 217, 337, 392, 261, 261),
        firepower=(168, 336, 336, 672, 1137, 1137, 1215, 1215, 1215, 1887, 2992, 2028, 2028),
        star_soldiers=(340, 480),
        samples=(
            Sample(seed=1000000434000, ticks=918, soldiers=0, soldiers_lost=181, kills=309),
            Sample(seed=1000000434001, ticks=1771, soldiers=401, soldiers_lost=107, kills=728),
        ),
    ),
    44: Difficulty(
        pressure=2.681,
        soldiers=(42, 84, 109, 109, 218, 258, 258, 313, 313, 313, 463, 548, 548),
        firepower=(173, 346, 629, 629, 1259, 2156, 2156, 2772, 2772, 2772, 4108, 4753, 4753),
        star_soldiers=(85, 460),
        samples=(
            Sample(seed=1000000444000, ticks=1744, soldiers=106, soldiers_lost=303, kills=707),
            Sample(seed=1000000444001, ticks=1633, soldiers=0, soldiers_lost=408, kills=637),
        ),
    ),
    45: Difficulty(
        pressure=1.872,
        soldiers=(44, 88, 113, 111, 111, 111, 241, 311, 310, 310, 360, 460, 460),
        firepower=(182, 363, 466, 458, 641, 641, 1392, 2558, 2551, 2551, 2930, 3887, 3887),
        star_soldiers=(220, 530),
        samples=(
            Sample(seed=1000000454000, ticks=2600, soldiers=255, soldiers_lost=101, kills=1468),
            Sample(seed=1000000454001, ticks=2446, soldiers=336, soldiers_lost=33, kills=1280),
        ),
    ),
    46: Difficulty(
        pressure=2.987,
        soldiers=(44, 88, 88, 143, 173, 173, 173, 258, 258, 258, 333, 393, 393, 463, 463),
        firepower=(182, 363, 363, 590, 999, 999, 999, 1490, 1490, 1490, 1923, 2983, 2983, 3514, 3514),
        star_soldiers=(260, 510),
        samples=(
            Sample(seed=1000000464000, ticks=1850, soldiers=0, soldiers_lost=408, kills=445),
            Sample(seed=1000000464001, ticks=1023, soldiers=0, soldiers_lost=208, kills=154),
        ),
    ),
    47: Difficulty(
        pressure=3.037,
        soldiers=(46, 76, 152, 152, 197, 257, 257, 327, 327, 327, 487, 572, 572),
        firepower=(196, 452, 904, 904, 1541, 2010, 2010, 2761, 2761, 2761, 4420, 5085, 5085),
        star_soldiers=(480, 600),
        samples=(
            Sample(seed=1000000474000, ticks=1744, soldiers=543, soldiers_lost=119, kills=795),
            Sample(seed=1000000474001, ticks=1744, soldiers=541, soldiers_lost=121, kills=807),
        ),
    ),
    48: Difficulty(
        pressure=1.391,
        soldiers=(46, 92, 127, 126, 201, 201, 402, 482, 482, 482, 572, 682, 682),
        firepower=(201, 402, 556, 551, 1231, 1231, 2462, 3880, 3880, 3880, 4815, 5910, 5910),
        star_soldiers=(560, 700),
        samples=(
            Sample(seed=1000000484000, ticks=1150, soldiers=0, soldiers_lost=196, kills=195),
            Sample(seed=1000000484001, ticks=1789, soldiers=668, soldiers_lost=12, kills=692),
        ),
    ),
    49: Difficulty(
        pressure=2.774,
        soldiers=(48, 83, 82, 164, 194, 194, 193, 193, 193, 273, 333, 403, 403),
        firepower=(210, 363, 359, 718, 1188, 1188, 1182, 1182, 1182, 1672, 2681, 3244, 3244),
        star_soldiers=(300, 380),
        samples=(
            Sample(seed=1000000494000, ticks=1771, soldiers=269, soldiers_lost=152, kills=674),
            Sample(seed=1000000494001, ticks=864, soldiers=0, soldiers_lost=70, kills=123),
        ),
    ),
    50: Difficulty(
        pressure=2.103,
        soldiers=(48, 78, 156, 156, 231, 321, 321, 411, 411, 411, 601, 701, 701),
        firepower=(302, 491, 983, 983, 2129, 2874, 3090, 4051, 4051, 4051, 5744, 6572, 6572),
        star_soldiers=(670, 840),
        samples=(
            Sample(seed=1000000504000, ticks=1072, soldiers=0, soldiers_lost=253, kills=432),
            Sample(seed=1000000504001, ticks=2574, soldiers=752, soldiers_lost=14, kills=1965),
        ),
    ),
}
