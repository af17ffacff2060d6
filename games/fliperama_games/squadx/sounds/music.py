"""Three marches on the notes of G major: at ease, on the run, and at bay."""

from fliperama.audio import Tune
from fliperama.audio.music import Song, Track, accompany, beat, drums, instruments, melody, rest
from fliperama_games.squadx.sounds.palette import CANYON, guitar, pluck


def menu_song() -> Song:
    """A parade: the fife whistles a strain, and the brass answers it."""
    chords = """
        G | G  | C | G | Em | C | Am7 | D
        C | D  | Bm | Em | C | G | Am7 D | G
    """
    fife = melody("""
        D5 - . D5 G5 - A5 - | B5 - - A5 G5 - D5 - | E5 - G5 - C6 - B5 A5 | B5 - - - G5 - . .
        E5 - . E5 G5 - B5 - | C6 - - B5 A5 - G5 - | A5 - E5 - A5 B5 C6 - | A5 - - - - - . .
    """)
    answer = melody("""
        E4 - - G4 C5 - - - | D5 - - C5 A4 - F#4 - | B4 - - A4 F#4 - D4 - | G4 - - - E4 - . .
        E4 - G4 - C5 - E5 - | D5 - - B4 G4 - B4 - | C5 - A4 - D5 - F#4 - | G4 - - - - - . .
    """)
    cadence = beat("x..o x.o. x..o xoo.") * 3 + beat("x..o x.o. xoxo xoXx")
    return Song(
        bpm=104,
        tracks=[
            Track(instruments.flute, fife + rest(8), 0.25, pan=0.2, echo=0.4),
            Track(instruments.brass, rest(8) + answer, 0.27, pan=-0.2, echo=0.4),
            Track(
                instruments.brass,
                accompany(chords, ". x . . . x . .", lowest="G3"),
                0.075,
                pan=0.55,
            ),
            Track(instruments.pad, accompany(chords, "x x", lowest="D3"), 0.07, pan=-0.5, echo=0.5),
            Track(instruments.round_bass, accompany(chords, "1 . 5 .", lowest="G1"), 0.3, echo=0.0),
            Track(drums.unpitched(drums.kick), beat("X...x..."), 0.34, echo=0.05),
            Track(drums.unpitched(drums.snare), cadence, 0.2, pan=-0.3, echo=0.3),
            Track(drums.unpitched(drums.cymbal), beat("x...") + rest(7), 0.1, pan=0.5),
        ],
    )


def level_song() -> Song:
    """A verse over chugging guitars, a chorus that opens out, and a break that climbs back."""
    verse = "Em | Em | C | D | Em | Em | C | D"
    chorus = "G | D | Em | C | G | D | C | D"
    climb = "Am | Am | Em | Em | C | C | D | Bm"
    chords = f"{verse} | {chorus} | {climb}"
    lead = melody("""
        E4 . E4 G4 . B4 . A4 | G4 . E4 - - . . . | E4 . E4 G4 . C5 . B4 | A4 . F#4 - D4 - . .
        E4 . E4 G4 . B4 . D5 | E5 - - D5 B4 - . . | C5 . B4 . G4 . E4 G4 | F#4 - - A4 - - . .
        B4 - - D5 - - G5 - | F#5 - - E5 D5 - A4 - | B4 - - E5 - - G5 - | E5 - - D5 C5 - . .
        B4 - - D5 - - G5 - | A5 - - F#5 D5 - . . | E5 - G5 - E5 - C5 - | D5 - - - - - . .
    """)
    signal = melody("""
        A4 . C5 . E5 - . C5 | E5 D5 C5 . A4 - . . | G4 . B4 . E5 - . B4 | E5 D5 B4 . G4 - . .
        G4 . C5 . E5 - . G5 | E5 . G5 . C6 - . . | A5 . F#5 . D5 . F#5 A5 | B5 - F#5 - D5 - B4 -
    """)
    sparks = rest(8) + accompany(f"{chorus} | {climb}", "1 5 8 5 10 8 5 8", lowest="E4")
    backbeat = beat(".... x... .... x...") * 7 + beat(".... x..o x.xo xxXX")
    return Song(
        bpm=140,
        room=CANYON,
        tracks=[
            Track(instruments.brass, lead + rest(8), 0.25, pan=0.1, echo=0.35),
            Track(instruments.chip_lead, rest(16) + signal, 0.17, pan=0.2, echo=0.45),
            Track(guitar, accompany(chords, "1 1 . 1 1 . 1 1", lowest="E2"), 0.15, pan=-0.6),
            Track(pluck, sparks, 0.11, pan=0.65, echo=0.4),
            Track(instruments.pad, accompany(chords, "x", lowest="G3"), 0.06, pan=0.5, echo=0.4),
            Track(
                instruments.round_bass,
                accompany(chords, "1 1 8 1 1 1 8 5", lowest="G1"),
                0.22,
                echo=0.0,
            ),
            Track(drums.unpitched(drums.kick), beat("X.x.X.xo"), 0.34, echo=0.03),
            Track(drums.unpitched(drums.snare), backbeat, 0.32, pan=-0.1, echo=0.25),
            Track(drums.unpitched(drums.hi_hat), beat("o.xo o.xo o.xo o.xo"), 0.12, pan=0.4),
            Track(drums.unpitched(drums.cymbal), beat("x...") + rest(7), 0.13, pan=-0.4),
        ],
    )


def boss_song() -> Song:
    """In B Phrygian, where the half step above home keeps leaning on it."""
    chords = """
        Bm | C | Bm | C  | Bm | C | Am | C
        Em | C | Am | Bm | Em | C | D  | C
    """
    threat = melody("""
        B3 - - - - - D4 B3 | C4 - - - E4 - C4 - | B3 - - - F#4 - - - | G4 - E4 - C4 - . .
        B4 - - - F#4 - B4 - | C5 - - - G4 - E4 - | A4 - C5 - B4 - A4 - | G4 - - E4 C4 - . .
        E5 - - B4 - - G4 B4 | C5 - - G4 - - E5 - | E5 - - C5 - - A4 C5 | B4 - - - F#4 - . .
        G5 - - F#5 - - E5 - | G5 - - E5 - - C5 - | F#5 - D5 - A4 - D5 - | E5 - C5 - G4 - C5 -
    """)
    gallop = "1 . 1 1 1 . 1 1 1 . 1 1 8 . 1 1"
    backbeat = beat(".... X... .... X..o") * 3 + beat(".... X..x .xx. XxXX")
    return Song(
        bpm=156,
        room=CANYON,
        tracks=[
            Track(instruments.brass, threat, 0.25, pan=0.15, echo=0.4),
            Track(guitar, accompany(chords, gallop, lowest="E2"), 0.17, pan=-0.55),
            Track(pluck, accompany(chords, "8 5 3 5 8 5 10 5", lowest="E4"), 0.1, pan=0.7),
            Track(instruments.pad, accompany(chords, "x", lowest="E3"), 0.075, pan=0.5, echo=0.5),
            Track(
                instruments.round_bass,
                accompany(chords, "1 - 1 1 - 1 1 -", lowest="G1"),
                0.2,
                echo=0.0,
            ),
            Track(
                instruments.timpani,
                accompany(chords, "1 . . 1 . . 5 .", lowest="E2"),
                0.17,
                pan=0.3,
            ),
            Track(drums.unpitched(drums.kick), beat("X.xx ..x. X.xx ..x."), 0.28, echo=0.03),
            Track(drums.unpitched(drums.snare), backbeat, 0.3, pan=-0.1, echo=0.25),
            Track(drums.unpitched(drums.hi_hat), beat("xoxoxoxo"), 0.12, pan=-0.4),
            Track(drums.unpitched(drums.cymbal), beat("x...") + rest(3), 0.14, pan=0.4),
        ],
    )


MENU = Tune("squad menu", lambda: menu_song().render(), volume=0.9)
LEVEL = Tune("squad level", lambda: level_song().render())
BOSS = Tune("squad boss", lambda: boss_song().render())
