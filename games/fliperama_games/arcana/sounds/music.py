"""Five tunes on the notes of D minor. The rising D, A, G of the menu returns in each."""

from fliperama.audio.music import Song, Track, accompany, beat, drums, instruments, melody, rest
from fliperama_games.arcana.sounds.palette import (
    NAVE,
    celesta,
    choir,
    harp,
    organ,
    strings,
    war_drum,
)

_BOSS_BPM = 144
_BOSS_CHORDS = """
    Dm | Dm | Bb | Am | Dm | Dm | Gm | Am
    Bb | C  | Dm | Dm | Gm | Bb | Edim | Am
"""
_BOSS_THEME = """
    D4 - - A4 - - G4 - | F4 - E4 - D4 - . . | D4 - - Bb4 - - A4 G4 | A4 - - - E4 - . .
    D4 - - A4 - - G4 - | A4 - D5 - F5 - E5 D5 | D5 - - Bb4 - - G4 Bb4 | A4 - - - - - . .
    F5 - - D5 - - Bb4 D5 | E5 - - C5 - - G4 C5 | D5 - A4 - F5 - E5 - | D5 - - - A4 - . .
    G4 - Bb4 - D5 - G5 - | F5 - - D5 - - Bb4 - | E5 - Bb4 - G4 - Bb4 - | A4 - C5 - E5 - . .
"""


def menu_song() -> Song:
    """A music box over a harp, and a flute that answers it."""
    chords = """
        Dm | Bbmaj7 | F | C  | Dm | Gm7 | Bb | Am
        Bb | C | Am7 | Dm | Gm7 | F | Bb C | Dsus2
    """
    call = melody("""
        D5 - A5 - - - G5 - | F5 - - E5 D5 - - - | C5 - F5 - A5 - C6 - | G5 - - - - - . .
        D5 - A5 - - - C6 - | D6 - - C6 Bb5 - G5 - | F5 - G5 A5 F5 - D5 - | E5 - - - - - . .
    """)
    answer = melody("""
        D5 - - F5 Bb5 - A5 - | G5 - - E5 C5 - E5 G5 | A5 - - C6 G5 - E5 - | F5 - E5 - D5 - - .
        Bb4 - D5 - G5 - F5 G5 | A5 - - F5 C5 - - - | D5 - F5 - E5 - C5 - | D5 - - - - - . .
    """)
    return Song(
        bpm=84,
        room=NAVE,
        tracks=[
            Track(celesta, call + rest(8), 0.3, pan=0.2, echo=0.6),
            Track(instruments.flute, rest(8) + answer, 0.2, pan=0.15, echo=0.55),
            Track(
                harp, accompany(chords, "1 5 8 10 12 10 8 5", lowest="F3"), 0.19, pan=-0.5, echo=0.4
            ),
            Track(choir, accompany(chords, "x x", lowest="A3"), 0.055, pan=0.55, echo=0.6),
            Track(instruments.round_bass, accompany(chords, "1 - 1 -", lowest="G1"), 0.2, echo=0.0),
            Track(drums.unpitched(war_drum), beat("x..o ...."), 0.22, echo=0.3),
            Track(drums.unpitched(drums.shaker), beat("..o. ..oo"), 0.1, pan=0.6),
        ],
    )


def horde_song() -> Song:
    """A chase: a verse, a refrain, a hush, and the refrain again. It is heard the longest."""
    verse = "Dm | Dm | Bb | C | Dm | F | Gm | Am"
    refrain = "Bb | C | F | Dm | Gm | Bb | C | C"
    hush = "Gm7 | Dm | Bbmaj7 | F | Gm7 | Dm | Bb | Am"
    chords = f"{verse} | {refrain} | {hush} | {refrain}"
    flight = melody("""
        D5 - A5 - G5 F5 E5 F5 | D5 - - A4 D5 E5 F5 - | F5 - Bb5 - A5 G5 F5 D5 | E5 - G5 - C5 - . .
        D5 - A5 - G5 F5 G5 A5 | C6 - - A5 F5 - A5 - | Bb5 - A5 G5 D5 - G5 F5 | E5 - - - - - . .
    """)
    stand = melody("""
        F5 - - D5 - - F5 - | G5 - - E5 - - C5 - | A5 - - G5 F5 - C5 - | D5 - F5 - A5 - - .
        Bb5 - - A5 - - G5 - | F5 - - D5 - - F5 - | G5 - E5 - C5 - D5 - | E5 - - - - - . .
    """)
    stars = melody("""
        D6 - - Bb5 - - G5 - | A5 - - F5 - - D5 - | F5 - A5 - D6 - F6 - | C6 - - - A5 - - -
        Bb5 - - D6 - - G6 - | F6 - - E6 D6 - A5 - | Bb5 - D6 - F6 - D6 - | E6 - C6 - A5 - E5 -
    """)
    drive, soft = beat("X... ..x. X..o ..x.") * 8, beat("X... .... ..x. ....") * 8
    backbeat = beat(".... x... .... x...") * 7 + beat(".... x... x.xo xoXx")
    bows = accompany(refrain, "1 1 5 1 8 1 5 8", lowest="F3")
    return Song(
        bpm=126,
        room=NAVE,
        tracks=[
            Track(instruments.flute, flight + rest(16) + stand, 0.2, pan=0.15, echo=0.4),
            Track(strings, rest(8) + stand + rest(16), 0.21, pan=0.1, echo=0.45),
            Track(celesta, rest(16) + stars + stand, 0.2, pan=0.35, echo=0.55),
            Track(
                harp, accompany(chords, "1 5 8 5 10 8 5 8", lowest="F3"), 0.15, pan=-0.6, echo=0.3
            ),
            Track(strings, rest(8) + bows, 0.11, pan=0.65),
            Track(choir, accompany(chords, "x", lowest="A3"), 0.05, pan=0.5, echo=0.5),
            Track(
                instruments.round_bass,
                accompany(chords, "1 - . 1 1 - 5 8", lowest="G1"),
                0.22,
                echo=0.0,
            ),
            Track(drums.unpitched(drums.kick), drive * 2 + soft + drive, 0.3, echo=0.04),
            Track(
                drums.unpitched(drums.snare),
                backbeat * 2 + rest(8) + backbeat,
                0.2,
                pan=-0.15,
                echo=0.3,
            ),
            Track(drums.unpitched(drums.conga), beat("..o. ...x .o.. ..xo"), 0.12, pan=-0.45),
            Track(drums.unpitched(drums.shaker), beat("o.xo o.xo o.xo o.xo"), 0.11, pan=0.5),
            Track(drums.unpitched(drums.cymbal), beat("x...") + rest(7), 0.08, pan=-0.4),
        ],
    )


def boss_song() -> Song:
    chords = _BOSS_CHORDS
    return Song(
        bpm=_BOSS_BPM,
        room=NAVE,
        tracks=[
            Track(instruments.brass, melody(_BOSS_THEME), 0.25, pan=0.15, echo=0.4),
            Track(strings, accompany(chords, "1 1 5 1 1 5 8 5", lowest="D3"), 0.17, pan=-0.6),
            Track(choir, accompany(chords, "x", lowest="A3"), 0.075, pan=0.55, echo=0.5),
            Track(
                instruments.round_bass,
                accompany(chords, "1 - . 1 - . 1 1", lowest="G1"),
                0.22,
                echo=0.0,
            ),
            Track(
                instruments.timpani,
                accompany(chords, "1 . . . . . 5 .", lowest="E2"),
                0.15,
                pan=0.3,
            ),
            Track(drums.unpitched(war_drum), beat("X..x ..x."), 0.28, echo=0.15),
            Track(
                drums.unpitched(drums.snare),
                beat(".... X...") * 3 + beat(".... .... X..x .xXx"),
                0.26,
                pan=-0.1,
                echo=0.35,
            ),
            Track(drums.unpitched(drums.hi_hat), beat("xoxo xoxo"), 0.09, pan=0.45),
            Track(drums.unpitched(drums.cymbal), beat("x...") + rest(7), 0.11, pan=-0.4),
        ],
    )


def fury_song() -> Song:
    """The guardian's theme, at its tempo and on its chords, with everything doubled."""
    chords = _BOSS_CHORDS
    toccata = accompany(chords, "8 5 3 5 8 5 10 5 8 5 3 5 12 10 8 5", lowest="D4")
    backbeat = beat(".... X... .... X..o") * 3 + beat(".... X..x .xx. XxXX")
    return Song(
        bpm=_BOSS_BPM,
        room=NAVE,
        tracks=[
            Track(instruments.brass, melody(_BOSS_THEME), 0.22, pan=0.15, echo=0.4),
            Track(
                strings,
                melody(_BOSS_THEME.replace("5", "6").replace("4", "5")),
                0.12,
                pan=-0.3,
                echo=0.4,
            ),
            Track(organ, toccata, 0.1, pan=0.65, echo=0.3),
            Track(
                strings,
                accompany(chords, "1 . 1 1 5 . 1 1 1 . 1 1 8 . 5 5", lowest="D3"),
                0.15,
                pan=-0.6,
            ),
            Track(choir, accompany(chords, "x x", lowest="D4"), 0.06, pan=0.4, echo=0.5),
            Track(
                instruments.round_bass,
                accompany(chords, "1 1 8 1 1 8 1 5", lowest="G1"),
                0.21,
                echo=0.0,
            ),
            Track(drums.unpitched(drums.kick), beat("X.x. x.xx X.x. x.xx"), 0.25, echo=0.03),
            Track(drums.unpitched(war_drum), beat("X..x ..x."), 0.14, pan=0.2, echo=0.15),
            Track(drums.unpitched(drums.snare), backbeat, 0.28, pan=-0.1, echo=0.25),
            Track(drums.unpitched(drums.hi_hat), beat("xoxo xoxo xoxo xoxo"), 0.11, pan=0.45),
            Track(drums.unpitched(drums.cymbal), beat("x...") + rest(1), 0.11, pan=-0.4),
        ],
    )


def victory_song() -> Song:
    """The same notes, at home in F major."""
    chords = """
        F | C | Dm | Bb | F | Am | Bb | C
        Bb | C | Am | Dm | Gm7 | Bb | Csus4 C | F
    """
    fanfare = melody("""
        F4 - C5 - - - Bb4 A4 | G4 - - E4 C4 - E4 G4 | D4 - A4 - - - G4 A4 | Bb4 - - - F4 - . .
        F4 - C5 - - - F5 - | E5 - - C5 A4 - C5 - | D5 - - Bb4 F4 - Bb4 D5 | C5 - - - - - . .
    """)
    hymn = melody("""
        D5 - F5 - Bb5 - - A5 | G5 - E5 - G5 - C6 - | C6 - - A5 E5 - G5 - | F5 - A5 - D6 - - .
        D6 - - Bb5 G5 - A5 Bb5 | F5 - Bb5 - D6 - - - | C6 - F5 - G5 - E5 - | F5 - - - - - . .
    """)
    return Song(
        bpm=108,
        room=NAVE,
        tracks=[
            Track(instruments.brass, fanfare + rest(8), 0.26, pan=-0.15, echo=0.45),
            Track(instruments.flute, rest(8) + hymn, 0.18, pan=0.15, echo=0.45),
            Track(instruments.bell, rest(8) + hymn, 0.1, pan=0.45, echo=0.5),
            Track(
                harp, accompany(chords, "1 3 5 8 10 8 5 3", lowest="A3"), 0.16, pan=-0.6, echo=0.35
            ),
            Track(choir, accompany(chords, "x x", lowest="A3"), 0.06, pan=0.55, echo=0.55),
            Track(
                instruments.round_bass, accompany(chords, "1 - 5 8", lowest="G1"), 0.22, echo=0.0
            ),
            Track(drums.unpitched(war_drum), beat("X... x..o"), 0.24, echo=0.15),
            Track(
                drums.unpitched(drums.snare),
                beat(".... x..o .... x.oo"),
                0.16,
                pan=-0.25,
                echo=0.35,
            ),
            Track(drums.unpitched(drums.cymbal), beat("x...") + rest(3), 0.09, pan=0.5),
        ],
    )


SONGS = {
    "menu": menu_song,
    "horde": horde_song,
    "boss": boss_song,
    "fury": fury_song,
    "victory": victory_song,
}
