"""The title's colours, and the name and icon of everything that the interface mentions."""

from dataclasses import dataclass
from functools import partial

from fliperama import ui
from fliperama.mesh import Mesh, rgb
from fliperama.ui import N_, _
from fliperama.ui import icons as shared_icons
from fliperama_games.squadx.rules.commands import UpgradeName
from fliperama_games.squadx.rules.content import BossName, Mechanic, Style, Trait, WorldName
from fliperama_games.squadx.rules.state import Cause
from fliperama_models.squadx import bosses, enemies, icons, vehicles, weapons
from fliperama_models.squadx.kit import LIGHT
from fliperama_models.squadx.portraits import portrait

INK = rgb(0x0D1230)
FRIENDLY, HOSTILE, SAFE, FROST = rgb(0x35A7FF), rgb(0xFF2D4B), rgb(0x46F07A), rgb(0x1F3BFF)
GAIN, LOSS, GOLD = rgb(0x8DF59A), rgb(0xFF8A8F), rgb(0xFFD84A)

THEME = ui.Theme(
    panel=rgb(0x0F1A3D, 0.88),
    border=rgb(0xBFD9FF, 0.28),
    shadow=rgb(0x040818, 0.5),
    chip=rgb(0xA8CCFF, 0.12),
    muted=rgb(0xC3D2F2),
    accent=rgb(0x6CC8FF),
    highlight=GOLD,
)


@dataclass(frozen=True)
class Entry:
    name: str
    icon: ui.IconArt
    note: str = ""

    def in_words(self) -> str:
        return f"{_(self.name)}: {_(self.note)}"


def _bust(name: str) -> Mesh:
    return bosses.head_of(name, LIGHT.scaled(3))


def _foe(name: str) -> ui.IconArt:
    return portrait(lambda: enemies.enemy(name).light_mesh, 0.25, 0.35)


def _gun(name: str) -> ui.IconArt:
    return portrait(lambda: weapons.weapon(name).light_mesh.placed(roll=0.45), 0.0)


def _vehicle(name: str) -> ui.IconArt:
    return portrait(lambda: vehicles.VEHICLES[name]().light_mesh, 1.1, 0.3)


def _boss(name: str) -> ui.IconArt:
    return portrait(partial(_bust, name), 0.0)


WEAPONS = (
    Entry(N_("Pistola"), _gun("pistol")),
    Entry(N_("Fuzil"), _gun("rifle")),
    Entry(N_("Escopeta"), _gun("shotgun")),
    Entry(N_("Metralhadora"), _gun("minigun")),
    Entry(N_("Plasma"), _gun("plasma")),
)
VEHICLES = (
    Entry(N_("Jipe"), _vehicle("jeep")),
    Entry(N_("Tanque"), _vehicle("tank")),
    Entry(N_("Helicóptero"), _vehicle("helicopter")),
)
BOSSES: dict[BossName, Entry] = {
    "general": Entry(N_("General"), _boss("general"), N_("Derrube os mísseis ou saia da mira!")),
    "warlord": Entry(
        N_("Senhor da Guerra"), _boss("warlord"), N_("Vá para a faixa livre ou estoure os barris!")
    ),
    "mech": Entry(
        N_("Mecha"), _boss("mech"), N_("Atire pela brecha, nas setas verdes, e fuja do laser!")
    ),
    "yeti": Entry(
        N_("Yeti"), _boss("yeti"), N_("Saia da área azul marcada: depois do gelo vem a pancada!")
    ),
    "demon": Entry(
        N_("Demônio"), _boss("demon"), N_("Ache o lugar livre e fique fora das chamas!")
    ),
}
SECOND_ATTACKS: dict[BossName, Entry] = {
    "general": Entry(N_("Barragem"), icons.alert, N_("Um lado e depois o outro: vá e volte!")),
    "warlord": Entry(
        N_("Barril gigante"), icons.barrel, N_("Ele segue você: estoure-o ou desvie no fim!")
    ),
    "mech": Entry(N_("Varredura"), icons.lightning, N_("O laser varre o seu lado: atravesse!")),
    "yeti": Entry(N_("Estalactites"), icons.snowflake, N_("O chão congela: saia da mira cedo!")),
    "demon": Entry(N_("Fenda"), icons.crack, N_("O seu lado da pista pega fogo: atravesse!")),
}
MECHANICS: dict[Mechanic, Entry] = {
    "wind": Entry(N_("Ventania"), icons.wind, N_("O vento empurra o esquadrão: compense.")),
    "moving_gates": Entry(
        N_("Portais móveis"), icons.moving_gate, N_("Eles deslizam: mire onde vão estar.")
    ),
    "fork": Entry(N_("Bifurcação"), icons.fork, N_("Não há volta: veja o que cada lado guarda.")),
    "ice": Entry(N_("Gelo"), icons.snowflake, N_("O esquadrão derrapa: vire mais cedo.")),
    "collapse": Entry(
        N_("Desabamento"), icons.crack, N_("As lajes do seu lado caem: troque de lado.")
    ),
}
_LINE_UP = N_("Fique de frente para a horda assim que ela aparecer.")
_LEAVE_MARK = N_("Saia das áreas listradas antes que se encham.")
CAUSES: dict[Cause, Entry] = {
    "zombie": Entry(N_("Zumbis"), _foe("zombie"), _LINE_UP),
    "sprinter": Entry(N_("Velocistas"), _foe("sprinter"), _LINE_UP),
    "brute": Entry(
        N_("Brutamontes"), _foe("brute"), N_("Se a horda tem caveira, escape pela lateral.")
    ),
    "riot": Entry(
        N_("Policiais de choque"), _foe("riot"), N_("Tanque e helicóptero ignoram os escudos.")
    ),
    "bomber": Entry(N_("Homens-bomba"), _foe("bomber"), N_("De longe, explodem a própria horda.")),
    "shooter": Entry(N_("Atiradores"), _foe("shooter"), N_("Um passo para o lado evita o tiro.")),
    "gate": Entry(N_("Portal vermelho"), icons.bad_gate, N_("Vale o portal sob o meio do grupo.")),
    "barrel": Entry(
        N_("Trombada em barril"), icons.barrel, N_("Se não vai quebrar a tempo, desvie.")
    ),
    "spikes": Entry(N_("Espinhos"), icons.spikes, N_("Nem todo portal vale os espinhos.")),
    "mine": Entry(N_("Mina"), icons.mine, N_("Atire na mina de longe, ou desvie")),
    "bomb": Entry(N_("Bombardeio"), icons.plane, _LEAVE_MARK),
    "missile": Entry(N_("Míssil"), icons.alert, BOSSES["general"].note),
    "keg": Entry(N_("Barril explosivo"), icons.barrel, BOSSES["warlord"].note),
    "laser": Entry(N_("Laser"), icons.lightning, _LEAVE_MARK),
    "slam": Entry(N_("Pancada"), icons.snowflake, BOSSES["yeti"].note),
    "meteor": Entry(N_("Meteoro"), shared_icons.flame, BOSSES["demon"].note),
    "fire": Entry(N_("Chamas"), shared_icons.flame, BOSSES["demon"].note),
    "collapse": MECHANICS["collapse"],
    "barrage": SECOND_ATTACKS["general"],
    "sweep": SECOND_ATTACKS["mech"],
    "icicle": SECOND_ATTACKS["yeti"],
    "rift": SECOND_ATTACKS["demon"],
}
TRAITS: dict[Trait, Entry] = {
    "swarm": Entry(N_("Enxame"), CAUSES["zombie"].icon, N_("Hordas enormes de inimigos fracos.")),
    "elite": Entry(N_("Elite"), CAUSES["brute"].icon, N_("Menos inimigos, e bem mais duros.")),
    "ambush": Entry(
        N_("Emboscada"), icons.alert, N_("As hordas esperam agachadas e atacam de perto.")
    ),
    "scarcity": Entry(N_("Escassez"), icons.barrel, N_("Poucos reforços: cada soldado conta.")),
    "rush": Entry(N_("Correria"), icons.lightning, N_("O esquadrão corre mais: decida rápido.")),
    "traps": Entry(N_("Armadilhas"), icons.spikes, N_("Espinhos e minas por toda a pista.")),
}
STYLES: dict[Style, Entry] = {
    "gates": Entry(
        N_("Portais"),
        icons.gate,
        N_("Passe por + e ×. Atire no negativo sem cadeado: ele melhora."),
    ),
    "barrels": Entry(
        N_("Barris"), icons.barrel, N_("Quebre a tiros o que mais vale, antes de bater nele.")
    ),
    "mixed": Entry(N_("Misto"), icons.reinforcements, N_("Portais e barris na mesma pista.")),
}
UPGRADES: dict[UpgradeName, Entry] = {
    "damage": Entry(N_("Dano"), icons.damage, N_("Poder de fogo")),
    "reinforcements": Entry(N_("Reforços"), icons.reinforcements, N_("Soldados na largada")),
    "toughness": Entry(N_("Resistência"), icons.toughness, N_("Baixas em combate")),
    "loot": Entry(N_("Butim"), icons.loot, N_("Moedas por vitória")),
}
WORLD_NAMES: dict[WorldName, str] = {
    "bridge": N_("Ponte"),
    "desert": N_("Deserto"),
    "city": N_("Cidade"),
    "snow": N_("Neve"),
    "volcano": N_("Vulcão"),
}
