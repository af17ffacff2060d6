"""Written by `fliperama calibrate`. Never edit it by hand."""

from fliperama_games.squadx.rules.difficulty import Difficulty, Sample

# ruff: noqa: E501, RUF100
# fmt: off
TABLE: dict[int, Difficulty] = {
    1: Difficulty(
        pressure=0.408,
        soldiers=(4, 16, 25, 24, 38, 63, 63, 62, 82, 101, 101, 202, 172),
        firepower=(2, 10, 16, 15, 28, 47, 47, 46, 72, 86, 86, 162, 139),
        star_soldiers=(160, 200),
        samples=(
            Sample(seed=1000000014000, ticks=1573, soldiers=194, soldiers_lost=3, kills=43),
            Sample(seed=1000000014001, ticks=1573, soldiers=129, soldiers_lost=24, kills=46),
        ),
    ),
    2: Difficulty(
        pressure=0.789,
        soldiers=(6, 18, 18, 18, 29, 29, 58, 58, 70, 70, 70, 140, 127),
        firepower=(4, 12, 15, 15, 35, 35, 59, 59, 91, 102, 102, 172, 159),
        star_soldiers=(130, 200),
        samples=(
            Sample(seed=1000000024000, ticks=1603, soldiers=166, soldiers_lost=2, kills=73),
            Sample(seed=1000000024001, ticks=1605, soldiers=140, soldiers_lost=28, kills=81),
        ),
    ),
    3: Difficulty(
        pressure=2.342,
        soldiers=(8, 24, 38, 38, 78, 78, 103, 103, 133, 132, 157, 265, 231),
        firepower=(6, 18, 34, 34, 70, 82, 117, 117, 144, 143, 177, 274, 244),
        star_soldiers=(25, 75),
        samples=(
            Sample(seed=1000000034000, ticks=1772, soldiers=3, soldiers_lost=275, kills=117),
            Sample(seed=1000000034001, ticks=1653, soldiers=0, soldiers_lost=243, kills=91),
        ),
    ),
    4: Difficulty(
        pressure=2.262,
        soldiers=(8, 24, 37, 47, 47, 47, 94, 94, 124, 124, 149, 149, 298, 272),
        firepower=(6, 18, 28, 42, 42, 42, 85, 85, 112, 136, 182, 182, 316, 293),
        star_soldiers=(13, 45),
        samples=(
            Sample(seed=1000000044000, ticks=1875, soldiers=4, soldiers_lost=281, kills=167),
            Sample(seed=1000000044001, ticks=1813, soldiers=0, soldiers_lost=260, kills=160),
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
        pressure=2.394,
        soldiers=(10, 30, 30, 30, 48, 48, 62, 74, 74, 74, 149, 179, 167),
        firepower=(9, 26, 31, 31, 60, 60, 78, 135, 135, 135, 230, 282, 266),
        star_soldiers=(35, 130),
        samples=(
            Sample(seed=1000000064000, ticks=1709, soldiers=0, soldiers_lost=200, kills=155),
            Sample(seed=1000000064001, ticks=1734, soldiers=22, soldiers_lost=181, kills=183),
        ),
    ),
    7: Difficulty(
        pressure=2.016,
        soldiers=(12, 24, 24, 24, 48, 61, 61, 61, 61, 71, 85, 170, 151),
        firepower=(10, 21, 21, 21, 42, 77, 77, 86, 86, 103, 151, 276, 244),
        star_soldiers=(30, 75),
        samples=(
            Sample(seed=1000000074000, ticks=1659, soldiers=0, soldiers_lost=177, kills=117),
            Sample(seed=1000000074001, ticks=1676, soldiers=0, soldiers_lost=180, kills=122),
        ),
    ),
    8: Difficulty(
        pressure=2.19,
        soldiers=(12, 19, 38, 38, 63, 63, 63, 63, 103, 103, 128, 256, 243),
        firepower=(16, 26, 51, 51, 115, 115, 129, 129, 207, 207, 262, 463, 443),
        star_soldiers=(17, 95),
        samples=(
            Sample(seed=1000000084000, ticks=1864, soldiers=2, soldiers_lost=241, kills=231),
            Sample(seed=1000000084001, ticks=1797, soldiers=0, soldiers_lost=243, kills=193),
        ),
    ),
    9: Difficulty(
        pressure=2.504,
        soldiers=(12, 24, 48, 48, 67, 67, 97, 116, 116, 116, 234, 284, 260),
        firepower=(11, 22, 45, 45, 90, 90, 131, 215, 215, 215, 370, 498, 465),
        star_soldiers=(30, 120),
        samples=(
            Sample(seed=1000000094000, ticks=1840, soldiers=0, soldiers_lost=302, kills=182),
            Sample(seed=1000000094001, ticks=1730, soldiers=0, soldiers_lost=254, kills=141),
        ),
    ),
    10: Difficulty(
        pressure=0.426,
        soldiers=(14, 28, 17, 17, 34, 49, 49, 49, 49, 74, 90, 165, 165),
        firepower=(13, 26, 16, 16, 32, 66, 66, 77, 77, 117, 187, 305, 305),
        star_soldiers=(140, 180),
        samples=(
            Sample(seed=1000000104000, ticks=2553, soldiers=147, soldiers_lost=14, kills=254),
            Sample(seed=1000000104001, ticks=2557, soldiers=145, soldiers_lost=16, kills=250),
        ),
    ),
    11: Difficulty(
        pressure=2.891,
        soldiers=(14, 28, 37, 37, 57, 57, 57, 114, 114, 139, 169, 169, 339, 313),
        firepower=(14, 28, 53, 53, 130, 130, 130, 212, 212, 264, 348, 348, 634, 590),
        star_soldiers=(65, 95),
        samples=(
            Sample(seed=1000000114000, ticks=1861, soldiers=37, soldiers_lost=305, kills=333),
            Sample(seed=1000000114001, ticks=1823, soldiers=0, soldiers_lost=312, kills=258),
        ),
    ),
    12: Difficulty(
        pressure=2.627,
        soldiers=(16, 26, 52, 52, 52, 82, 82, 98, 98, 118, 118, 213, 206),
        firepower=(16, 37, 75, 75, 87, 186, 186, 213, 213, 278, 278, 438, 426),
        star_soldiers=(55, 100),
        samples=(
            Sample(seed=1000000124000, ticks=1710, soldiers=0, soldiers_lost=214, kills=376),
            Sample(seed=1000000124001, ticks=1759, soldiers=1, soldiers_lost=194, kills=414),
        ),
    ),
    13: Difficulty(
        pressure=2.146,
        soldiers=(16, 32, 32, 32, 64, 79, 79, 79, 79, 120, 120, 240, 211),
        firepower=(17, 34, 34, 34, 68, 121, 121, 141, 141, 214, 248, 462, 411),
        star_soldiers=(18, 50),
        samples=(
            Sample(seed=1000000134000, ticks=1705, soldiers=0, soldiers_lost=213, kills=127),
            Sample(seed=1000000134001, ticks=1720, soldiers=4, soldiers_lost=212, kills=150),
        ),
    ),
    14: Difficulty(
        pressure=2.933,
        soldiers=(18, 27, 36, 36, 53, 53, 106, 106, 126, 151, 151, 302, 299),
        firepower=(20, 30, 58, 58, 176, 176, 262, 262, 330, 465, 465, 751, 745),
        star_soldiers=(25, 70),
        samples=(
            Sample(seed=1000000144000, ticks=1768, soldiers=0, soldiers_lost=275, kills=329),
            Sample(seed=1000000144001, ticks=1789, soldiers=0, soldiers_lost=277, kills=422),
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
        pressure=2.428,
        soldiers=(18, 36, 47, 59, 59, 59, 124, 124, 124, 149, 149, 298, 282),
        firepower=(21, 43, 56, 101, 101, 101, 212, 283, 283, 435, 435, 774, 738),
        star_soldiers=(60, 120),
        samples=(
            Sample(seed=1000000164000, ticks=1736, soldiers=0, soldiers_lost=288, kills=228),
            Sample(seed=1000000164001, ticks=1729, soldiers=0, soldiers_lost=280, kills=233),
        ),
    ),
    17: Difficulty(
        pressure=3.604,
        soldiers=(20, 32, 67, 67, 80, 80, 80, 80, 110, 110, 135, 245, 245),
        firepower=(34, 55, 115, 115, 251, 251, 290, 290, 453, 453, 529, 780, 780),
        star_soldiers=(5, 75),
        samples=(
            Sample(seed=1000000174000, ticks=1923, soldiers=2, soldiers_lost=238, kills=249),
            Sample(seed=1000000174001, ticks=1867, soldiers=28, soldiers_lost=209, kills=272),
        ),
    ),
    18: Difficulty(
        pressure=2.776,
        soldiers=(20, 34, 34, 34, 54, 54, 54, 133, 133, 133, 133, 266, 321, 308),
        firepower=(24, 40, 58, 58, 123, 123, 123, 303, 341, 341, 341, 644, 827, 797),
        star_soldiers=(20, 170),
        samples=(
            Sample(seed=1000000184000, ticks=1835, soldiers=0, soldiers_lost=310, kills=216),
            Sample(seed=1000000184001, ticks=1861, soldiers=0, soldiers_lost=307, kills=208),
        ),
    ),
    19: Difficulty(
        pressure=2.461,
        soldiers=(22, 35, 35, 35, 70, 86, 86, 86, 86, 128, 128, 256, 238),
        firepower=(28, 44, 44, 44, 88, 155, 155, 206, 206, 307, 347, 654, 611),
        star_soldiers=(25, 50),
        samples=(
            Sample(seed=1000000194000, ticks=1740, soldiers=0, soldiers_lost=216, kills=235),
            Sample(seed=1000000194001, ticks=1768, soldiers=16, soldiers_lost=201, kills=280),
        ),
    ),
    20: Difficulty(
        pressure=2.475,
        soldiers=(22, 34, 68, 68, 82, 82, 82, 82, 102, 100, 120, 240, 240),
        firepower=(42, 64, 129, 129, 176, 176, 228, 228, 320, 315, 428, 731, 731),
        star_soldiers=(200, 260),
        samples=(
            Sample(seed=1000000204000, ticks=2779, soldiers=234, soldiers_lost=10, kills=703),
            Sample(seed=1000000204001, ticks=2782, soldiers=229, soldiers_lost=13, kills=678),
        ),
    ),
    21: Difficulty(
        pressure=2.25,
        soldiers=(22, 29, 29, 29, 49, 59, 59, 71, 71, 85, 85, 170, 162),
        firepower=(42, 55, 73, 73, 165, 191, 191, 284, 326, 424, 424, 638, 618),
        star_soldiers=(25, 80),
        samples=(
            Sample(seed=1000000214000, ticks=1853, soldiers=3, soldiers_lost=222, kills=444),
            Sample(seed=1000000214001, ticks=1973, soldiers=16, soldiers_lost=154, kills=429),
        ),
    ),
    22: Difficulty(
        pressure=4.105,
        soldiers=(24, 42, 42, 87, 104, 104, 124, 124, 149, 149, 179, 358, 347),
        firepower=(32, 55, 55, 114, 197, 197, 312, 312, 438, 438, 598, 1049, 1021),
        star_soldiers=(45, 100),
        samples=(
            Sample(seed=1000000224000, ticks=1977, soldiers=57, soldiers_lost=302, kills=379),
            Sample(seed=1000000224001, ticks=2012, soldiers=0, soldiers_lost=329, kills=332),
        ),
    ),
    23: Difficulty(
        pressure=2.442,
        soldiers=(24, 24, 38, 38, 63, 63, 98, 98, 118, 143, 143, 283, 253),
        firepower=(33, 48, 100, 100, 210, 210, 347, 347, 466, 576, 576, 967, 888),
        star_soldiers=(30, 45),
        samples=(
            Sample(seed=1000000234000, ticks=1993, soldiers=6, soldiers_lost=277, kills=536),
            Sample(seed=1000000234001, ticks=1911, soldiers=0, soldiers_lost=283, kills=563),
        ),
    ),
    24: Difficulty(
        pressure=2.454,
        soldiers=(26, 38, 50, 50, 105, 105, 105, 135, 135, 160, 160, 320, 307),
        firepower=(51, 75, 132, 132, 277, 321, 321, 400, 400, 532, 532, 999, 964),
        star_soldiers=(45, 150),
        samples=(
            Sample(seed=1000000244000, ticks=1953, soldiers=36, soldiers_lost=284, kills=331),
            Sample(seed=1000000244001, ticks=1870, soldiers=172, soldiers_lost=148, kills=365),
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
        pressure=3.49,
        soldiers=(26, 43, 60, 60, 85, 101, 101, 120, 120, 120, 140, 280, 277),
        firepower=(37, 62, 124, 124, 235, 279, 279, 400, 400, 469, 524, 957, 949),
        star_soldiers=(65, 100),
        samples=(
            Sample(seed=1000000264000, ticks=1936, soldiers=0, soldiers_lost=250, kills=379),
            Sample(seed=1000000264001, ticks=1964, soldiers=0, soldiers_lost=275, kills=413),
        ),
    ),
    27: Difficulty(
        pressure=3.511,
        soldiers=(28, 46, 60, 60, 60, 60, 95, 95, 125, 125, 147, 287, 287),
        firepower=(40, 66, 124, 124, 166, 166, 331, 331, 483, 483, 590, 1045, 1045),
        star_soldiers=(8, 60),
        samples=(
            Sample(seed=1000000274000, ticks=1949, soldiers=0, soldiers_lost=302, kills=264),
            Sample(seed=1000000274001, ticks=2021, soldiers=21, soldiers_lost=279, kills=345),
        ),
    ),
    28: Difficulty(
        pressure=2.064,
        soldiers=(28, 28, 41, 41, 54, 65, 65, 65, 78, 93, 93, 186, 177),
        firepower=(42, 60, 113, 113, 180, 259, 259, 259, 297, 436, 436, 704, 678),
        star_soldiers=(5, 11),
        samples=(
            Sample(seed=1000000284000, ticks=1748, soldiers=0, soldiers_lost=203, kills=282),
            Sample(seed=1000000284001, ticks=1839, soldiers=38, soldiers_lost=141, kills=429),
        ),
    ),
    29: Difficulty(
        pressure=3.538,
        soldiers=(28, 39, 50, 50, 70, 85, 85, 105, 105, 105, 125, 245, 243),
        firepower=(63, 88, 150, 200, 260, 305, 305, 490, 490, 490, 650, 1035, 1004),
        star_soldiers=(25, 95),
        samples=(
            Sample(seed=1000000294000, ticks=1143, soldiers=0, soldiers_lost=99, kills=203),
            Sample(seed=1000000294001, ticks=1990, soldiers=5, soldiers_lost=236, kills=462),
        ),
    ),
    30: Difficulty(
        pressure=0.531,
        soldiers=(30, 41, 52, 52, 104, 124, 124, 145, 145, 175, 175, 355, 355),
        firepower=(68, 92, 156, 156, 312, 447, 447, 510, 510, 725, 725, 1340, 1340),
        star_soldiers=(300, 380),
        samples=(
            Sample(seed=1000000304000, ticks=3873, soldiers=0, soldiers_lost=365, kills=1073),
            Sample(seed=1000000304001, ticks=2886, soldiers=327, soldiers_lost=19, kills=706),
        ),
    ),
    31: Difficulty(
        pressure=2.036,
        soldiers=(30, 41, 41, 61, 61, 61, 86, 116, 140, 140, 139, 279, 260),
        firepower=(49, 67, 96, 190, 190, 190, 268, 362, 437, 515, 512, 948, 889),
        star_soldiers=(45, 140),
        samples=(
            Sample(seed=1000000314000, ticks=1708, soldiers=64, soldiers_lost=184, kills=259),
            Sample(seed=1000000314001, ticks=1763, soldiers=0, soldiers_lost=276, kills=229),
        ),
    ),
    32: Difficulty(
        pressure=4.35,
        soldiers=(32, 32, 51, 51, 71, 71, 71, 91, 109, 109, 109, 129, 249, 239),
        firepower=(52, 75, 159, 159, 222, 222, 300, 362, 496, 496, 522, 610, 985, 954),
        star_soldiers=(14, 80),
        samples=(
            Sample(seed=1000000324000, ticks=1886, soldiers=59, soldiers_lost=190, kills=408),
            Sample(seed=1000000324001, ticks=1824, soldiers=0, soldiers_lost=229, kills=315),
        ),
    ),
    33: Difficulty(
        pressure=2.06,
        soldiers=(32, 43, 54, 54, 54, 84, 84, 99, 117, 117, 116, 232, 212),
        firepower=(78, 104, 131, 131, 175, 299, 299, 348, 406, 460, 457, 833, 768),
        star_soldiers=(50, 85),
        samples=(
            Sample(seed=1000000334000, ticks=1709, soldiers=0, soldiers_lost=251, kills=519),
            Sample(seed=1000000334001, ticks=1741, soldiers=85, soldiers_lost=152, kills=658),
        ),
    ),
    34: Difficulty(
        pressure=2.116,
        soldiers=(34, 34, 34, 69, 83, 83, 112, 110, 110, 145, 175, 305, 261),
        firepower=(57, 83, 83, 168, 269, 269, 363, 356, 356, 470, 621, 1042, 900),
        star_soldiers=(45, 220),
        samples=(
            Sample(seed=1000000344000, ticks=1701, soldiers=0, soldiers_lost=250, kills=287),
            Sample(seed=1000000344001, ticks=1728, soldiers=0, soldiers_lost=278, kills=286),
        ),
    ),
    35: Difficulty(
        pressure=2.475,
        soldiers=(34, 34, 46, 46, 58, 70, 70, 85, 85, 85, 102, 187, 187),
        firepower=(57, 83, 149, 149, 269, 362, 362, 491, 491, 491, 627, 903, 903),
        star_soldiers=(110, 170),
        samples=(
            Sample(seed=1000000354000, ticks=2070, soldiers=172, soldiers_lost=22, kills=536),
            Sample(seed=1000000354001, ticks=2114, soldiers=155, soldiers_lost=31, kills=504),
        ),
    ),
    36: Difficulty(
        pressure=3.132,
        soldiers=(34, 34, 68, 68, 82, 82, 107, 127, 126, 126, 283, 297, 273),
        firepower=(59, 86, 171, 171, 276, 276, 416, 483, 479, 479, 1007, 1110, 1029),
        star_soldiers=(30, 85),
        samples=(
            Sample(seed=1000000364000, ticks=1815, soldiers=0, soldiers_lost=302, kills=447),
            Sample(seed=1000000364001, ticks=1823, soldiers=58, soldiers_lost=244, kills=464),
        ),
    ),
    37: Difficulty(
        pressure=1.931,
        soldiers=(36, 36, 36, 66, 84, 84, 104, 104, 100, 119, 144, 294, 253),
        firepower=(65, 94, 94, 172, 292, 292, 362, 362, 348, 414, 559, 1081, 938),
        star_soldiers=(20, 120),
        samples=(
            Sample(seed=1000000374000, ticks=1830, soldiers=29, soldiers_lost=282, kills=324),
            Sample(seed=1000000374001, ticks=1657, soldiers=131, soldiers_lost=174, kills=382),
        ),
    ),
    38: Difficulty(
        pressure=2.567,
        soldiers=(36, 47, 58, 58, 78, 78, 108, 108, 128, 153, 153, 283, 280),
        firepower=(65, 85, 151, 151, 291, 291, 369, 369, 508, 793, 793, 1246, 1235),
        star_soldiers=(85, 140),
        samples=(
            Sample(seed=1000000384000, ticks=1739, soldiers=0, soldiers_lost=273, kills=433),
            Sample(seed=1000000384001, ticks=1684, soldiers=0, soldiers_lost=273, kills=346),
        ),
    ),
    39: Difficulty(
        pressure=4.791,
        soldiers=(38, 38, 58, 58, 78, 78, 78, 104, 129, 129, 129, 258, 313, 304),
        firepower=(71, 103, 217, 217, 341, 341, 341, 524, 614, 614, 614, 1169, 1427, 1394),
        star_soldiers=(55, 200),
        samples=(
            Sample(seed=1000000394000, ticks=1880, soldiers=0, soldiers_lost=248, kills=308),
            Sample(seed=1000000394001, ticks=1882, soldiers=164, soldiers_lost=134, kills=417),
        ),
    ),
    40: Difficulty(
        pressure=3.366,
        soldiers=(38, 38, 58, 70, 70, 70, 98, 118, 118, 143, 143, 283, 268),
        firepower=(71, 103, 157, 252, 252, 252, 353, 425, 431, 665, 665, 1229, 1175),
        star_soldiers=(250, 320),
        samples=(
            Sample(seed=1000000404000, ticks=2526, soldiers=256, soldiers_lost=29, kills=739),
            Sample(seed=1000000404001, ticks=2490, soldiers=284, soldiers_lost=1, kills=705),
        ),
    ),
    41: Difficulty(
        pressure=2.628,
        soldiers=(40, 40, 60, 60, 74, 91, 91, 111, 111, 111, 136, 246, 241),
        firepower=(75, 108, 216, 216, 266, 418, 418, 640, 640, 640, 760, 1156, 1138),
        star_soldiers=(30, 90),
        samples=(
            Sample(seed=1000000414000, ticks=1883, soldiers=96, soldiers_lost=152, kills=497),
            Sample(seed=1000000414001, ticks=1867, soldiers=39, soldiers_lost=209, kills=477),
        ),
    ),
    42: Difficulty(
        pressure=1.798,
        soldiers=(40, 48, 48, 47, 54, 65, 65, 79, 97, 97, 97, 199, 196),
        firepower=(115, 138, 184, 180, 269, 410, 410, 463, 532, 628, 628, 1020, 1009),
        star_soldiers=(45, 170),
        samples=(
            Sample(seed=1000000424000, ticks=1768, soldiers=0, soldiers_lost=170, kills=544),
            Sample(seed=1000000424001, ticks=1089, soldiers=0, soldiers_lost=76, kills=167),
        ),
    ),
    43: Difficulty(
        pressure=2.027,
        soldiers=(42, 42, 42, 72, 86, 86, 95, 95, 95, 119, 144, 249, 238),
        firepower=(84, 121, 121, 199, 330, 330, 365, 365, 365, 457, 681, 1084, 1042),
        star_soldiers=(30, 150),
        samples=(
            Sample(seed=1000000434000, ticks=1906, soldiers=46, soldiers_lost=235, kills=467),
            Sample(seed=1000000434001, ticks=1825, soldiers=70, soldiers_lost=185, kills=514),
        ),
    ),
    44: Difficulty(
        pressure=2.156,
        soldiers=(42, 58, 58, 53, 71, 87, 87, 106, 104, 104, 104, 254, 242),
        firepower=(87, 120, 172, 157, 211, 423, 423, 534, 534, 534, 701, 1295, 1239),
        star_soldiers=(30, 110),
        samples=(
            Sample(seed=1000000444000, ticks=1994, soldiers=8, soldiers_lost=241, kills=464),
            Sample(seed=1000000444001, ticks=1926, soldiers=1, soldiers_lost=228, kills=447),
        ),
    ),
    45: Difficulty(
        pressure=2.266,
        soldiers=(44, 44, 79, 77, 102, 102, 145, 145, 145, 145, 200, 240, 240),
        firepower=(91, 131, 235, 229, 404, 404, 574, 607, 607, 607, 924, 1082, 1082),
        star_soldiers=(190, 300),
        samples=(
            Sample(seed=1000000454000, ticks=2333, soldiers=222, soldiers_lost=95, kills=517),
            Sample(seed=1000000454001, ticks=2408, soldiers=179, soldiers_lost=138, kills=560),
        ),
    ),
    46: Difficulty(
        pressure=2.802,
        soldiers=(44, 59, 46, 46, 71, 71, 66, 83, 83, 83, 103, 120, 240, 220),
        firepower=(91, 122, 95, 137, 281, 281, 261, 329, 329, 329, 408, 574, 1049, 970),
        star_soldiers=(80, 180),
        samples=(
            Sample(seed=1000000464000, ticks=1003, soldiers=0, soldiers_lost=84, kills=106),
            Sample(seed=1000000464001, ticks=1932, soldiers=0, soldiers_lost=252, kills=345),
        ),
    ),
    47: Difficulty(
        pressure=2.665,
        soldiers=(44, 54, 65, 65, 85, 85, 85, 115, 115, 115, 140, 256, 256),
        firepower=(135, 165, 199, 295, 430, 517, 585, 707, 707, 707, 945, 1418, 1418),
        star_soldiers=(140, 210),
        samples=(
            Sample(seed=1000000474000, ticks=1769, soldiers=0, soldiers_lost=245, kills=290),
            Sample(seed=1000000474001, ticks=1185, soldiers=0, soldiers_lost=115, kills=270),
        ),
    ),
    48: Difficulty(
        pressure=2.338,
        soldiers=(46, 46, 68, 68, 93, 93, 107, 127, 125, 125, 213, 253, 248),
        firepower=(98, 141, 208, 208, 379, 379, 437, 654, 646, 646, 1005, 1270, 1250),
        star_soldiers=(50, 110),
        samples=(
            Sample(seed=1000000484000, ticks=1815, soldiers=0, soldiers_lost=220, kills=371),
            Sample(seed=1000000484001, ticks=1851, soldiers=0, soldiers_lost=276, kills=376),
        ),
    ),
    49: Difficulty(
        pressure=2.076,
        soldiers=(46, 46, 45, 68, 82, 79, 104, 103, 84, 94, 114, 228, 206),
        firepower=(101, 145, 139, 214, 344, 332, 437, 433, 353, 395, 619, 1098, 1005),
        star_soldiers=(70, 220),
        samples=(
            Sample(seed=1000000494000, ticks=1767, soldiers=147, soldiers_lost=105, kills=468),
            Sample(seed=1000000494001, ticks=958, soldiers=0, soldiers_lost=99, kills=180),
        ),
    ),
    50: Difficulty(
        pressure=4.785,
        soldiers=(48, 59, 71, 70, 90, 91, 91, 111, 111, 111, 130, 260, 260),
        firepower=(156, 191, 230, 227, 400, 497, 497, 691, 691, 691, 845, 1403, 1403),
        star_soldiers=(250, 320),
        samples=(
            Sample(seed=1000000504000, ticks=2607, soldiers=282, soldiers_lost=0, kills=1108),
            Sample(seed=1000000504001, ticks=2749, soldiers=254, soldiers_lost=27, kills=1192),
        ),
    ),
}
