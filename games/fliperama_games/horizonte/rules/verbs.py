"""The names of what people do."""

from enum import Enum, IntEnum, auto


class Verb(Enum):
    """What a place can offer him, and then what can come of it."""

    WORK = auto()
    SIT = auto()
    STAND = auto()
    SNACK = auto()
    BITE = auto()
    WITHDRAW = auto()
    DEPOSIT = auto()
    KICK = auto()
    SWIM = auto()
    DIVE = auto()
    CAST = auto()
    HOOK = auto()
    SELL = auto()
    RELEASE = auto()
    HAIL = auto()
    GIVE_UP = auto()
    RING = auto()
    RENT = auto()
    SLEEP = auto()
    PEER = auto()
    WISH = auto()
    KITE = auto()
    CALL = auto()
    DANCE = auto()
    TIDY = auto()
    GREET = auto()
    BUY = auto()
    ENTER = auto()
    LEAVE = auto()
    HONK = auto()
    RESCUE = auto()

    NIBBLE = auto()
    GOAL = auto()
    SPLASH = auto()
    BOARD = auto()
    ALIGHT = auto()
    WAKE = auto()
    PARK = auto()
    TOW = auto()
    INTEREST = auto()
    DISPATCH = auto()


class Pose(IntEnum):
    """Each is an animation of the same name."""

    IDLE = 0
    TALK = auto()
    WAVE = auto()
    SALUTE = auto()
    CHEER = auto()
    SHUN = auto()
    DANCE = auto()
    DODGE = auto()
    SIT = auto()
    SIT_DOWN = auto()
    LOUNGE = auto()
    SLEEP = auto()
    PAY = auto()
    SIP = auto()
    KEYPAD = auto()
    KICK = auto()
    DIVE = auto()
    CAST = auto()
    FISH = auto()
    REEL = auto()
    SHOW = auto()
    WORK = auto()
    BANDAGE = auto()
    LIFT = auto()
    PEER = auto()
    TOSS = auto()
    KITE = auto()
    CALL = auto()
    STOOP = auto()
    GUITAR = auto()
    DRUM = auto()
    VEND = auto()
    TREAD = auto()


SEATED = Pose.SIT, Pose.LOUNGE
"""On a piece of furniture."""
