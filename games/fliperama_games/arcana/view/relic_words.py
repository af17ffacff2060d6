"""Relics and challenges in words, with their figures taken from the rules."""

from fliperama.ui import N_, _
from fliperama_games.arcana.rules import balance as b
from fliperama_games.arcana.rules.challenges import CHALLENGES, SWIFT_SECONDS
from fliperama_games.arcana.rules.content import MAGES, RELICS
from fliperama_games.arcana.view.explanations import Share, say
from fliperama_games.arcana.view.names import HERO_NAMES

_RULES: dict[str, tuple[str, *tuple[float, ...]]] = {
    "rune_boots": (
        N_("A esquiva deixa {0} runas, com {1}× o dano."),
        b.BOOTS_RUNES,
        b.BOOTS_DAMAGE,
    ),
    "fang": (N_("Abates por perto curam até {0} de vida por segundo."), b.FANG_HEAL / b.FANG_REST),
    "thorn_cloak": (N_("Ao ser ferido, você revida ao redor com {0}× o dano."), b.CLOAK_DAMAGE),
    "mirror": (N_("O feitiço também dispara para trás."),),
    "sandglass": (N_("O especial se carrega sozinho em {0} s."), b.SANDGLASS_SECONDS),
    "anchor": (N_("Parado, você causa +{0} de dano."), Share(b.ANCHOR_DAMAGE - 1)),
    "frost_spur": (N_("A esquiva congela quem está perto por {0} s."), b.SPUR_SECONDS),
    "scythe": (N_("Criaturas que você deixa com {0} da vida morrem."), Share(b.SCYTHE_SHARE)),
    "glass_heart": (
        N_("Com {0} da vida ou mais, você causa +{1} de dano."),
        Share(b.GLASS_SHARE),
        Share(b.GLASS_DAMAGE - 1),
    ),
    "war_drum": (
        N_("Abaixo de {0} da vida, você ataca {1} mais depressa."),
        Share(b.DRUM_SHARE),
        Share(b.DRUM_PACE - 1),
    ),
    "ward": (N_("Anula um golpe a cada {0} s."), b.WARD_REST),
    "keg": (
        N_("Inimigos abatidos explodem com {0}× o dano, um a cada {1} s."),
        b.KEG_DAMAGE,
        b.KEG_REST,
    ),
    "dagger": (N_("Sem carga, lance o especial pagando {0} da vida."), Share(b.DAGGER_SHARE)),
    "bell": (N_("O dano do especial se repete {0} s depois."), b.BELL_SECONDS),
    "lodestone": (N_("A esquiva puxa todo o XP, corações e moedas."),),
    "midas": (
        N_("Pegar moedas dispara {0} faíscas, com {1}× o dano."),
        b.MIDAS_SHOTS,
        b.MIDAS_DAMAGE,
    ),
    "loaded_die": (N_("Todo baú dá pelo menos {0} graus."), b.DIE_RANKS),
    "spyglass": (N_("O feitiço atravessa mais {0} inimigos."), b.SPYGLASS_TARGETS),
    "ember_sandals": (N_("Seus passos deixam o chão em chamas."),),
    "chalice": (N_("Cada ferida carrega {0} do especial."), Share(b.CHALICE_CHARGE)),
    "prism": (N_("O feitiço alterna entre gelo, fogo, espinho e lua, e faz combos."),),
    "feather": (N_("A esquiva volta {0} antes."), Share(1 - b.FEATHER_DASH)),
    "horn": (N_("Elites e guardiões sofrem +{0} de dano."), Share(b.HORN_DAMAGE - 1)),
    "vow": (N_("As armas secundárias causam +{0} de dano."), Share(b.VOW_WEAPONS - 1)),
    "sceptre": (
        N_("A cada {0} feitiços, {1} projéteis saem ao seu redor."),
        b.SCEPTRE_EVERY,
        b.SCEPTRE_SHOTS,
    ),
    "grail": (N_("Corações explodem com {0}× o dano quando você os pega."), b.GRAIL_DAMAGE),
    "comet": (N_("Um meteoro cai na horda a cada {0} s."), b.COMET_REST),
    "last_candle": (
        N_("Um golpe fatal deixa você com 1 de vida, uma vez a cada {0} minutos."),
        b.CANDLE_REST / 60,
    ),
}
_COSTS = {
    "dash": N_("A esquiva demora +{0} para voltar."),
    "hearts": N_("Corações curam {0} menos."),
    "speed": N_("Você anda {0} mais devagar."),
    "spell": N_("O feitiço causa {0} menos dano."),
    "crystals": N_("Cristais carregam {0} menos."),
    "damage": N_("Seu dano é {0} menor."),
    "harm": N_("Você sofre +{0} de dano."),
    "guardians": N_("Guardiões sofrem {0} menos dano."),
    "health": N_("Vida máxima {0} menor."),
    "healing": N_("Curas {0} menores."),
    "xp": N_("Você ganha {0} menos XP."),
    "pickup": N_("Alcance de coleta {0} menor."),
    "coins": N_("Você ganha {0} menos moedas."),
    "options": N_("Cada escolha de poder tem uma opção a menos."),
    "interval": N_("Intervalo do feitiço {0} maior."),
    "creatures": N_("Inimigos comuns sofrem {0} menos dano."),
    "weapons": N_("As armas secundárias causam {0} menos dano."),
    "special": N_("O especial causa {0} menos dano."),
}
_WHOLE_COSTS = {
    "hearts": N_("Corações não curam."),
    "crystals": N_("Cristais não carregam."),
    "spell": N_("Você não lança mais o feitiço."),
}
# {0} is the goal.
_GOALS = {
    "first_guardian": N_("Derrote um guardião."),
    "first_evolution": N_("Evolua um poder."),
    "slayer": N_("Abata {0} inimigos numa partida."),
    "swift": N_("Derrote um guardião em até {1} s."),
    "daily": N_("Derrote {0} guardiões num desafio diário."),
    "evolutions": N_("Tenha {0} evoluções numa partida."),
    "humble": N_("Vença sem Poder arcano."),
    "unarmoured": N_("Vença sem Vitalidade nem Armadura."),
    "armourer": N_("Vença com {0}% do dano vindo das armas secundárias."),
    "classic": N_("Derrote os {0} guardiões no modo Clássico."),
    "tide": N_("Derrote {0} guardiões numa Maré."),
    "cursed": N_("Vença com {0} maldições."),
    "damned": N_("Vença com {0} maldições."),
    "endless": N_("Derrote {0} guardiões no modo Infinito."),
    "veteran": N_("Vença {0} partidas."),
    "legend": N_("Vença {0} partidas."),
}


def rule(relic: str) -> str:
    return say(*_RULES[relic])


def cost(relic: str) -> str:
    figure, factor = RELICS[relic].cost, RELICS[relic].factor
    return say((_COSTS if factor else _WHOLE_COSTS)[figure], Share(abs(factor - 1)))


def goal(challenge: str) -> str:
    if challenge in MAGES:
        return _("Vença com o {hero}.").format(hero=_(HERO_NAMES[challenge]))
    return say(_GOALS[challenge], CHALLENGES[challenge].goal, SWIFT_SECONDS)
