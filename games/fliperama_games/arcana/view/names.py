"""The name of everything that the interface mentions. What each thing does is in `explanations`."""

from fliperama import ui
from fliperama.ui import N_, _
from fliperama_games.arcana.rules.content import POWERS
from fliperama_models.arcana.icons import ICONS

HERO_NAMES = {
    "blue": N_("Mago Azul"),
    "red": N_("Mago Vermelho"),
    "green": N_("Mago Verde"),
    "purple": N_("Mago Roxo"),
    "developer": N_("O Desenvolvedor"),
    "aurora": N_("Guardião da Aurora"),
    "god": N_("The God"),
}
ATTACK_NAMES = {
    "blue": N_("Raio glacial"),
    "red": N_("Bola de fogo"),
    "green": N_("Espinho"),
    "purple": N_("Lâmina lunar"),
    "developer": N_("Código-fonte"),
    "aurora": N_("Lança da aurora"),
    "god": N_("Orbe cósmico"),
}
SPECIAL_NAMES = {
    "frost_nova": N_("Nova glacial"),
    "hail": N_("Tempestade de granizo"),
    "meteor": N_("Meteoro"),
    "flame_aegis": N_("Égide flamejante"),
    "thorn_garden": N_("Jardim de espinhos"),
    "bloom": N_("Florescer"),
    "moon_step": N_("Passo lunar"),
    "eclipse": N_("Eclipse"),
    "rewrite": N_("Reescrever realidade"),
    "restore": N_("Restauração do sistema"),
    "dawn": N_("Alvorada"),
    "dawn_crown": N_("Coroa da aurora"),
    "big_bang": N_("Big Bang"),
    "constellation": N_("Constelação"),
}
ENEMY_NAMES = {
    "mushroom": N_("Cogumelo"),
    "beetle": N_("Besouro de espinhos"),
    "slime": N_("Lodo"),
    "slimelet": N_("Lodinho"),
    "skeleton": N_("Esqueleto"),
    "wraith": N_("Espectro"),
    "frost_eye": N_("Olho gélido"),
    "imp": N_("Diabrete"),
    "scorpion": N_("Escorpião"),
    "ember_bat": N_("Morcego de brasa"),
    "magma_golem": N_("Golem de magma"),
    "spore": N_("Esporo espectral"),
    "bog_soul": N_("Alma do brejo"),
    "sentinel": N_("Sentinela solar"),
    "oracle": N_("Oráculo astral"),
    "void_wing": N_("Asa do vazio"),
    "scarab": N_("Escaravelho do eclipse"),
    "root": N_("Raiz Ancestral"),
    "winter_king": N_("Rei do Inverno"),
    "caldera": N_("Coração da Caldeira"),
    "matriarch": N_("Matriarca do Brejo"),
    "archon": N_("Arconte Solar"),
    "sovereign": N_("Soberano do Eclipse"),
}
REALM_NAMES = {
    "grove": N_("Bosque Desperto"),
    "crypt": N_("Cripta Glacial"),
    "abyss": N_("Abismo de Brasas"),
    "swamp": N_("Pântano Espectral"),
    "citadel": N_("Cidadela Astral"),
    "void": N_("Eclipse do Vazio"),
}
POWER_NAMES = {
    "might": N_("Poder arcano"),
    "cadence": N_("Cadência"),
    "vitality": N_("Vitalidade"),
    "swiftness": N_("Passos do vento"),
    "multishot": N_("Disparo múltiplo"),
    "magnetism": N_("Magnetismo"),
    "armour": N_("Armadura"),
    "orbs": N_("Orbes arcanos"),
    "aura": N_("Aura sagrada"),
    "chain": N_("Corrente de raios"),
    "runes": N_("Runas explosivas"),
    "familiar": N_("Familiar arcano"),
    "shard": N_("Estilhaço glacial"),
    "burning_ground": N_("Chão em chamas"),
    "ricochet": N_("Ricochete"),
    "crescent": N_("Lua crescente"),
    "link": N_("Elo arcano"),
    "bond": N_("Vínculo vital"),
    "guardian": N_("Guardião"),
    "constellation": N_("Constelação"),
    "sanctuary": N_("Santuário"),
    "storm": N_("Tempestade"),
    "minefield": N_("Campo Minado"),
    "pact": N_("Pacto ancestral"),
    "avalanche": N_("Avalanche"),
    "inferno": N_("Inferno"),
    "bramble": N_("Espinheiro"),
    "full_moon": N_("Lua cheia"),
    "storm_runes": N_("Runas de tempestade"),
    "solar_crown": N_("Coroa solar"),
    "feast": N_("Banquete"),
    "purse": N_("Bolsa de moedas"),
}
CATEGORY_NAMES = {
    "passive": N_("Passivo"),
    "weapon": N_("Arma"),
    "signature": N_("Assinatura"),
    "coop": N_("Co-op"),
    "evolution": N_("Evolução"),
    "filler": N_("Dádiva"),
    "relic": N_("Relíquia"),
}
RELIC_NAMES = {
    "rune_boots": N_("Botas rúnicas"),
    "fang": N_("Presa do vampiro"),
    "thorn_cloak": N_("Manto de espinhos"),
    "mirror": N_("Espelho gêmeo"),
    "sandglass": N_("Ampulheta eterna"),
    "anchor": N_("Âncora astral"),
    "frost_spur": N_("Espora de gelo"),
    "scythe": N_("Foice do ceifador"),
    "glass_heart": N_("Coração de vidro"),
    "war_drum": N_("Tambor de guerra"),
    "ward": N_("Amuleto protetor"),
    "keg": N_("Barril de pólvora"),
    "dagger": N_("Adaga ritual"),
    "bell": N_("Sino do eco"),
    "lodestone": N_("Pedra-ímã"),
    "midas": N_("Anel de Midas"),
    "loaded_die": N_("Dado viciado"),
    "spyglass": N_("Luneta"),
    "ember_sandals": N_("Passos de brasa"),
    "chalice": N_("Cálice do mártir"),
    "prism": N_("Prisma"),
    "feather": N_("Pluma de grifo"),
    "horn": N_("Trompa de caça"),
    "vow": N_("Voto de silêncio"),
    "sceptre": N_("Cetro estelar"),
    "grail": N_("Graal ardente"),
    "comet": N_("Cometa cativo"),
    "last_candle": N_("Última vela"),
}
GROUND_NAMES = {
    "briars": N_("Espinhais"),
    "ice": N_("Gelo"),
    "vents": N_("Fendas de lava"),
    "mire": N_("Lamaçal"),
    "seals": N_("Selos astrais"),
    "wells": N_("Poços do vazio"),
}
COMBO_NAMES = {
    "thermal_shock": N_("Choque térmico"),
    "conduction": N_("Condução"),
    "eclipse": N_("Eclipse"),
}
ENCOUNTER_NAMES = {
    "altar": N_("Altar"),
    "merchant": N_("Mercador errante"),
    "shrine": N_("Santuário amaldiçoado"),
    "thief": N_("Ladrão de relíquias"),
}
CURSE_NAMES = {
    "swarm": N_("Enxame"),
    "frenzy": N_("Frenesi"),
    "frailty": N_("Fragilidade"),
    "hunger": N_("Fome"),
    "tyranny": N_("Tirania"),
    "nobility": N_("Nobreza sombria"),
}
MODE_NAMES = {
    "quick": N_("Rápido"),
    "classic": N_("Clássico"),
    "endless": N_("Infinito"),
    "daily": N_("Desafio diário"),
}
ITEM_NAMES = {
    "vigour": N_("Vigor"),
    "potency": N_("Potência"),
    "celerity": N_("Celeridade"),
    "agility": N_("Agilidade"),
    "aegis": N_("Égide"),
    "reach": N_("Alcance"),
    "wisdom": N_("Sabedoria"),
    "greed": N_("Ganância"),
    "channelling": N_("Canalização"),
    "fate": N_("Destino"),
    "familiar_pact": N_("Pacto familiar"),
    "phoenix": N_("Fênix"),
    "arsenal": N_("Arsenal"),
    "second_spell": N_("Segundo feitiço"),
    "endless": N_("Ritual infinito"),
    "god": N_("The God"),
}
PING_WORDS = {
    "come": N_("Venham aqui"),
    "help": N_("Preciso de ajuda"),
    "danger": N_("Cuidado"),
    "look": N_("Olhem ali"),
}
_OTHER_SOURCES = {
    "spell": (N_("Feitiço"), "spell"),
    "special": (N_("Especial"), "crystal"),
    "halo": (N_("Auréola"), "special.dawn"),
    "planets": (N_("Planetas"), "special.big_bang"),
    "burn": (N_("Queimaduras"), "power.burning_ground"),
    "combo": (N_("Combos"), "combo.thermal_shock"),
    "convergence": (N_("Convergências"), "convergence"),
    "relic": (N_("Relíquias"), "relic.prism"),
}


def source_of_damage(key: str) -> tuple[str, ui.IconArt]:
    name, icon = _OTHER_SOURCES.get(key) or (POWER_NAMES[key], f"power.{key}")
    return _(name), ICONS[icon]


def option_name(key: str) -> str:
    """A power's or a relic's."""
    return _(RELIC_NAMES.get(key) or POWER_NAMES[key])


def power_icon(key: str) -> ui.IconArt:
    """A power's or a relic's."""
    return ICONS[f"{'relic' if key in RELIC_NAMES else 'power'}.{key}"]


def category_of(key: str) -> str:
    return POWERS[key].category if key in POWERS else "relic"


def evolutions_of(power: str, ranks: dict[str, int]) -> list[str]:
    """Those held that have changed this power, in the order taken."""
    return [key for key in ranks if next(iter(POWERS[key].needs), None) == power]


def requirement(evolution: str, ranks: dict[str, int] | None = None) -> str:
    """As "Orbes arcanos 5 + Poder arcano 3"; given the ranks held, "Orbes arcanos 2/5 + …"."""

    def part(key: str, least: int) -> str:
        name = _(POWER_NAMES[key])
        if ranks is not None:
            return f"{name} {min(ranks.get(key, 0), least)}/{least}"
        return f"{name} {least}" if POWERS[key].ranks > 1 else name

    return " + ".join(part(*need) for need in POWERS[evolution].needs.items())


def player_name(seat: int, name: str = "") -> str:
    return name or _("Jogador {number}").format(number=seat + 1)
