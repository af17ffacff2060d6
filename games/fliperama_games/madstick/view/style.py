"""The title's colours, and its words and looks for what the rules name."""

from dataclasses import dataclass

from fliperama import ui
from fliperama.mesh import Color, rgb
from fliperama.ui import N_
from fliperama_games.madstick.progress import Item, Progress

INK = rgb(0x11131B)
DANGER, FOCUS, GOLD = rgb(0xFF2E3A), rgb(0x5CE8FF), rgb(0xFFC531)

THEME = ui.Theme(
    panel=rgb(0x12151F, 0.88),
    border=rgb(0xFFFFFF, 0.16),
    shadow=rgb(0x06080F, 0.5),
    muted=rgb(0xBAC5D8),
    accent=rgb(0xFF9A3C),
    highlight=GOLD,
    primary=(rgb(0xFFB04A), rgb(0xFF6A2B)),
    on_primary=rgb(0x2A0E02),
)


@dataclass(frozen=True)
class Outfit:
    """Gear is named as in the title's models."""

    body: Color
    headgear: str | None = None
    backgear: str | None = None
    bandana: Color | None = None
    vest: Color | None = None
    disguise: tuple[tuple[str, Color], ...] = ()
    """Hats and masks, with their tints."""


_OLIVE, _ARMOUR = rgb(0x39432C), rgb(0x3B4457)
ENEMY_OUTFITS = {
    "thug": Outfit(rgb(0x7A2226), "mohawk"),
    "recruit": Outfit(_OLIVE, "field_cap"),
    "sentry": Outfit(_OLIVE, "field_cap"),
    "shield": Outfit(rgb(0x27406E), "beret", "shield"),
    "bucket": Outfit(rgb(0x5B3426)),
    "rifleman": Outfit(_OLIVE, "beret", vest=_ARMOUR),
    "acrobat": Outfit(rgb(0x53307A), "topknot"),
    "sniper": Outfit(_OLIVE),
    "trooper": Outfit(_OLIVE, vest=_ARMOUR),
    "brute": Outfit(rgb(0x8E2B22), "horns", "spiked_shoulders"),
    "gunner": Outfit(_OLIVE, None, "ammunition_pack", vest=rgb(0x23293A)),
    "bomber": Outfit(rgb(0x2E2A33), "gas_mask", "fuel_tanks"),
}


def color_of(item: Item) -> Color | None:
    return rgb(int(item.color[1:], 16)) if item.color else None


def hero_outfit(progress: Progress) -> Outfit:
    body, bandana, vest = (
        color_of(progress.worn(place)) for place in ("colour", "bandana", "vest")
    )
    on_the_head = progress.worn("hat"), progress.worn("mask")
    disguise = tuple((item.name, color) for item in on_the_head if (color := color_of(item)))
    return Outfit(body or INK, bandana=bandana, vest=vest, disguise=disguise)


DISTRICTS = {"docks": N_("Docas"), "works": N_("Fábrica"), "downtown": N_("Centro")}
LEVEL_NAMES = (
    N_("Primeiros tiros"), N_("Pátio de contêineres"), N_("Píer de combustível"), N_("O armazém"),
    N_("Andaimes"), N_("Tubulação"), N_("Demolição"), N_("A fundição"),
    N_("Avenida dos atiradores"), N_("Telhados"), N_("Bloqueio"), N_("A praça"),
)  # fmt: skip
BOSS_NAMES = {
    "brute": N_("O Brutamontes"),
    "gunner": N_("O Artilheiro"),
    "bomber": N_("O Incendiário"),
}
STYLES = {
    "headshot": N_("Na cabeça"),
    "aerial": N_("No ar"),
    "crate": N_("Caixotada"),
    "barrel": N_("Kabum"),
    "multi": N_("Abate múltiplo"),
    "melee": N_("Na mão"),
    "body": N_("Boliche"),
    "ricochet": N_("Tabela"),
    "behind": N_("Pelas costas"),
    "load": N_("Carga pesada"),
    "fire": N_("Churrasco"),
    "steam": N_("No vapor"),
    "ball": N_("Demolido"),
    "press": N_("Prensado"),
    "glass": N_("Vidraça"),
    "mine": N_("Campo minado"),
}
GUN_NAMES = {
    "shotgun": N_("Escopeta: atire para baixo e voe"),
    "submachine_gun": N_("Submetralhadoras gêmeas"),
    "sniper": N_("Fuzil perfurante"),
    "launcher": N_("Lança-granadas"),
}
WEAKNESS_HINTS = {
    "brute": N_("Desvie da investida: ele bate no portão"),
    "gunner": N_("Derrube-o com caixas ou corpos"),
    "bomber": N_("Atire no barril que ele levanta"),
}
LEVEL_TIPS = {
    2: N_("Atire nos contêineres pendurados"),
    3: N_("Atire no combustível derramado"),
    4: N_("Do alto, chute caixas neles"),
    5: N_("Pule de novo junto à parede para subir"),
    6: N_("O vapor lança. Escudo? Pule por cima"),
    7: N_("Role por baixo da bola de demolição"),
    8: N_("As esteiras levam às prensas"),
    9: N_("Vidro quebrado corta quem está perto"),
    10: N_("Tiros ricocheteiam no aço azul"),
    11: N_("Pule as minas, ou jogue-os nelas"),
    12: N_("Chute os barris acesos de volta"),
}
