"""What each thing does, in words, with its figures taken from the rules."""

from fliperama import ui
from fliperama.ui import N_, _
from fliperama_games.arcana.rules import balance as b
from fliperama_games.arcana.rules.content import (
    CREATURES,
    CURSES,
    GUARDIANS,
    HEROES,
    MODES,
    POWERS,
    REALMS,
    SHOTS,
    SPECIALS,
    UNLOCKS,
    UPGRADES,
)
from fliperama_games.arcana.rules.events import Reason
from fliperama_games.arcana.view.names import HERO_NAMES, POWER_NAMES, REALM_NAMES

Figure = float | tuple[float, ...]
"""One number, or one for each rank."""


class Share(float):
    """A fraction that is formatted as a percentage."""


def _say(text: str, *figures: Figure, rank: int = 1) -> str:
    values = (each[rank - 1] if isinstance(each, tuple) else each for each in figures)
    return _(text).format(
        *(
            f"{round(100 * value)}%" if isinstance(value, Share) else ui.number(value)
            for value in values
        )
    )


def _shares(values: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(map(Share, values))


_POWERS: dict[str, tuple[str, *tuple[Figure, ...]]] = {
    "might": (N_("+{0} de dano em tudo."), Share(b.MIGHT - 1)),
    "cadence": (N_("Intervalo entre ataques {0} menor."), Share(1 - b.CADENCE)),
    "vitality": (N_("+{0} de vida máxima."), b.VITALITY),
    "swiftness": (N_("+{0} de velocidade."), Share(b.SWIFTNESS - 1)),
    "multishot": (N_("Mais um projétil a cada ataque."),),
    "magnetism": (N_("+{0} de alcance de coleta."), b.MAGNETISM),
    "armour": (N_("Cada golpe sofrido fere {0} a menos."), b.ARMOUR),
    "orbs": (
        N_("{0} orbes giram ao seu redor, com {1} do dano."),
        b.ORB_COUNT,
        _shares(b.ORB_DAMAGE),
    ),
    "aura": (
        N_("Fere sem parar num raio de {0}, com {1} do dano."),
        b.AURA_RADIUS,
        _shares(b.AURA_DAMAGE),
    ),
    "chain": (
        N_("Um raio salta por {0} inimigos a cada {1} s."),
        b.CHAIN_TARGETS,
        b.CHAIN_INTERVAL,
    ),
    "runes": (
        N_("A cada {0} s, deixa uma runa que explode com {1} do dano."),
        b.RUNE_INTERVAL,
        _shares(b.RUNE_DAMAGE),
    ),
    "familiar": (
        N_("Um familiar atira a cada {0} s. Alvos: {1}."),
        b.FAMILIAR_INTERVAL,
        b.FAMILIAR_TARGETS,
    ),
    "shard": (N_("O raio glacial se parte em {0} estilhaços."), b.SHARDS),
    "burning_ground": (N_("A bola de fogo incendeia o chão por {0} s."), b.FIRE_SECONDS),
    "ricochet": (N_("Ao acertar, o espinho lança outro no inimigo mais próximo."),),
    "crescent": (N_("A lâmina lunar volta para você, cortando de novo."),),
    "link": (N_("Perto de um aliado, os dois atacam {0} mais depressa."), Share(b.LINK)),
    "bond": (N_("Aliados próximos recuperam {0} de vida por segundo."), b.BOND),
    "guardian": (
        N_("Seus resgates são {0} mais rápidos e dão +{1} de vida."),
        Share(b.GUARDIAN_SPEED),
        Share(b.GUARDIAN_HEALTH),
    ),
    "constellation": (
        N_("Mais {0} orbes, todos com {1}× o dano."),
        b.CONSTELLATION_ORBS,
        b.CONSTELLATION_DAMAGE,
    ),
    "sanctuary": (
        N_("A aura cresce, desacelera e cura {0} de vida por segundo."),
        b.SANCTUARY_HEAL,
    ),
    "storm": (N_("O raio dá {0} saltos a cada {1} s."), b.STORM_JUMPS, b.STORM_INTERVAL),
    "minefield": (N_("Deixa {0} runas maiores de cada vez."), b.MINEFIELD_RUNES),
    "pact": (
        N_("O familiar fica mais rápido, com +{0} alvos e {1}× o dano."),
        b.PACT_TARGETS,
        b.PACT_DAMAGE,
    ),
    "avalanche": (N_("O raio glacial se parte em {0} estilhaços."), b.AVALANCHE_SHARDS),
    "inferno": (N_("O fogo no chão fica maior e dura {0} s."), b.INFERNO_SECONDS),
    "bramble": (
        N_("Os espinhos atravessam +{0} inimigos, com {1}× o dano."),
        b.BRAMBLE_TARGETS,
        b.BRAMBLE_DAMAGE,
    ),
    "full_moon": (N_("A lâmina volta com {0}× o dano."), b.FULL_MOON_DAMAGE),
    "storm_runes": (N_("Cada explosão de runa lança raios em {0} inimigos."), b.STORM_RUNE_TARGETS),
    "solar_crown": (N_("Os orbes incendeiam e causam {0}× o dano."), b.SOLAR_CROWN_DAMAGE),
    "feast": (N_("Cura {0} da vida agora."), Share(b.FEAST_HEAL)),
    "purse": (N_("Ganhe {0} moedas agora."), b.PURSE_COINS),
}

_ATTACKS: dict[str, tuple[str, *tuple[Figure, ...]]] = {
    "blue": (N_("Desacelera o inimigo em {0} por {1} s."), Share(b.SLOW), b.SLOW_SECONDS),
    "red": (N_("Incendeia e explode: {0} do dano em quem estiver perto."), Share(b.SPLASH_SHARE)),
    "green": (
        N_("Atravessa até {0} inimigos e os enraíza por um instante."),
        SHOTS["thorn"].targets,
    ),
    "purple": (N_("É larga e atravessa até {0} inimigos."), SHOTS["moon_blade"].targets),
    "developer": (
        N_("Atravessa até {0} alvos, desacelera e explode."),
        SHOTS["source_code"].targets,
    ),
    "aurora": (
        N_("Atravessa {0} alvos. A auréola dispara um raio a cada {1} s."),
        SHOTS["dawn_lance"].targets,
        b.HALO_INTERVAL,
    ),
    "god": (
        N_("Atravessa {0} inimigos. Dois planetas ferem quem tocam."),
        SHOTS["cosmic_orb"].targets,
    ),
}

# {0} is the damage, {1} the seconds, {2} the shots, {3} the healing and {4} the protection.
_BLAST = N_("{0}× o dano ao redor. Apaga projéteis e protege por {4} s.")
_SPECIALS = {
    "frost_nova": N_("{0}× o dano ao redor. Congela por {1} s e apaga projéteis."),
    "hail": N_("{0}× o dano por segundo numa área, por {1} s. Desacelera."),
    "meteor": N_("{0}× o dano numa área, que fica em brasas."),
    "flame_aegis": N_("Um anel de fogo: {0}× o dano por segundo, por {1} s. Queima projéteis."),
    "thorn_garden": N_("Enraíza e causa {0}× o dano por segundo, por {1} s."),
    "bloom": N_("Cura {3} da vida do grupo e lança {2} espinhos com {0}× o dano."),
    "moon_step": N_("Um salto no espaço, e {2} lâminas que voltam, com {0}× o dano."),
    "eclipse": N_("Puxa os inimigos por {1} s e explode com {0}× o dano."),
    "rewrite": N_("{0}× o dano ao redor. Apaga projéteis, cura {3} e protege por {4} s."),
    "restore": N_("Elimina todos os inimigos, cura {3} e protege por {4} s."),
    "dawn": _BLAST,
    "dawn_crown": N_("{2} lanças em todas as direções, com {0}× o dano."),
    "big_bang": _BLAST,
    "constellation": N_("{2} orbes em todas as direções, com {0}× o dano."),
}

_ITEMS = {
    "vigour": N_("+{0} de vida por grau."),
    "potency": N_("+{1} de dano por grau."),
    "celerity": N_("Intervalo de ataque {1} menor por grau."),
    "agility": N_("+{1} de velocidade por grau."),
    "aegis": N_("+{0} de armadura por grau."),
    "reach": N_("+{0} de coleta por grau."),
    "wisdom": N_("+{1} de XP por grau."),
    "greed": N_("+{1} de moedas por grau."),
    "channelling": N_("+{1} de carga inicial por grau."),
    "fate": N_("+{0} troca de opções por grau."),
    "familiar_pact": N_("Comece com o familiar arcano."),
    "phoenix": N_("Renasça uma vez, com {1} da vida."),
    "arsenal": N_("Escolha a sua arma inicial."),
    "second_spell": N_("Libera o especial alternativo."),
    "endless": N_("Libera o modo Infinito."),
    "god": N_("Um herói cósmico. Não entra na redistribuição."),
}
_CURSES = {
    "swarm": N_("Ondas {0} maiores"),
    "frenzy": N_("Inimigos {0} mais rápidos"),
    "frailty": N_("Você sofre +{0} de dano"),
    "hunger": N_("Curas {0} menores"),
    "tyranny": N_("Guardiões com +{0} de vida"),
    "nobility": N_("+{0} de elites"),
}
_MODES = {
    "quick": N_("Seis reinos, com hordas de {0} minutos."),
    "classic": N_("Seis reinos, com hordas de {0} minutos. A vitória libera um herói."),
    "endless": N_("Depois do sexto guardião tudo recomeça, mais forte a cada volta."),
    "daily": N_("A mesma partida para todos, sem melhorias permanentes."),
}
_BEHAVIOURS = {
    "walker": N_("Persegue e morde."),
    "charger": N_("Para, mira e investe em linha reta."),
    "splitter": N_("Ao cair, divide-se em lodinhos."),
    "shooter": N_("Atira de longe."),
    "exploder": N_("Chega perto e explode."),
}
_GUARDIANS = {
    "root": N_("Faz brotar raízes sob os seus pés. Em fúria, elas correm em linhas."),
    "winter_king": N_("Derruba gelo e atira lascas. Em fúria, lança anéis de projéteis."),
    "caldera": N_("Cospe brasas. Em fúria, chama meteoros e investe."),
    "matriarch": N_("Poças em anel e leques de espinhos. Em fúria, ameaça também o centro."),
    "archon": N_("Explosões em cruz e anéis de raios. Na última fúria, cobre as diagonais."),
    "sovereign": N_("Fissuras e rajadas de lâminas. Em fúria, cruza as fissuras e investe."),
}
_COMBOS = {
    "thermal_shock": N_("Fogo em um inimigo desacelerado: +{0} de dano."),
    "conduction": N_("Raio em um inimigo enraizado: +{0} de dano."),
    "eclipse": N_("Lâmina lunar em um inimigo em chamas: +{0} de dano."),
}
_ENCOUNTERS: dict[str, tuple[str, *tuple[Figure, ...]]] = {
    "altar": (N_("Defenda o círculo por {0} s e ganhe um poder."), b.ALTAR_SECONDS),
    "merchant": (N_("Vende um poder por {0} moedas, uma vez por arcanista."), b.MERCHANT_PRICE),
    "shrine": (
        N_("Dá poder e moedas, mas os inimigos ferem +{0} até o fim do reino."),
        Share(b.SHRINE_DAMAGE - 1),
    ),
    "thief": (N_("Foge com um baú. Derrube-o em {0} s."), b.THIEF_SECONDS),
}
_HINTS = {
    "passive": N_("Surge ao subir de nível."),
    "weapon": N_("Uma arma que surge ao subir de nível."),
    "coop": N_("Só surge para quem joga acompanhado."),
    "thermal_shock": N_("O que acontece quando o calor encontra o frio?"),
    "conduction": N_("Quem está preso ao chão atrai a tempestade."),
    "eclipse": N_("A lua também cobre o que arde."),
    "altar": N_("Espera por você no começo de cada reino."),
    "merchant": N_("Alguém atravessa a horda em busca de moedas."),
    "shrine": N_("Há presentes que cobram o seu preço."),
    "thief": N_("Nem todo inimigo corre na sua direção."),
    "developer": N_("Dizem que ele atende a quem bate sete vezes no título."),
    "aurora": N_("Vença os seis reinos no modo Clássico."),
}
_REFUSALS: dict[Reason, str] = {
    "too_few_coins": N_("Moedas insuficientes."),
    "top_rank": N_("Já está no grau máximo."),
    "already_owned": N_("Você já tem isto."),
    "hero_locked": N_("Este herói ainda está bloqueado."),
    "mode_locked": N_("Bloqueado: compre o Ritual infinito no Grimório."),
    "arsenal_locked": N_("Bloqueado: compre o Arsenal no Grimório."),
    "second_spell_locked": N_("Bloqueado: compre o Segundo feitiço no Grimório."),
    "not_charged": N_("Junte cristais verdes para carregar o especial."),
    "no_rerolls": N_("Sem trocas. O Destino, no Grimório, dá mais."),
    "not_offered": N_("Esse poder não está entre as opções."),
    "hero_taken": N_("Outro jogador já escolheu este herói."),
    "seat_taken": N_("Esse lugar já está ocupado."),
    "not_coop": N_("Esta partida é solo."),
}


def power(key: str, rank: int = 1) -> str:
    return _say(*_POWERS[key], rank=rank)


def attack(hero: str) -> str:
    return _say(*_ATTACKS[hero])


def special(key: str) -> str:
    kind = SPECIALS[key]
    return _say(
        _SPECIALS[key], kind.damage, kind.seconds, kind.shots, Share(kind.heal), kind.protection
    )


def hero_figures(key: str) -> str:
    kind = HEROES[key]
    text = N_("Vida {0} · Dano {1} · Velocidade {2} · Armadura {3}")
    return _say(text, kind.health, round(kind.damage, 1), round(kind.speed), kind.armour)


def item(key: str) -> str:
    step = UPGRADES[key].step if key in UPGRADES else 0
    return _say(_ITEMS[key], step, Share(step))


def curse(key: str) -> str:
    return _say(_CURSES[key], Share(abs(CURSES[key].strength - 1)))


def curse_reward(keys: tuple[str, ...]) -> str:
    return _say(N_("+{0} de moedas"), Share(sum(CURSES[key].coins for key in keys)))


def mode(key: str) -> str:
    return _say(_MODES[key], MODES[key].horde_seconds / 60)


def tide() -> str:
    return _say(N_("Até {0} inimigos de uma vez, em vez de {1}"), b.TIDE_CROWD, b.CROWD)


def enemy(key: str) -> str:
    if key in GUARDIANS:
        return _(_GUARDIANS[key])
    kind = CREATURES[key]
    figures = _say(N_("Vida {0} · Velocidade {1} · Dano {2}"), kind.health, kind.speed, kind.damage)
    return f"{_(_BEHAVIOURS[kind.behaviour])}\n{figures}"


def combo(key: str) -> str:
    return _say(_COMBOS[key], Share(b.COMBO_DAMAGE[key]))


def encounter(key: str) -> str:
    return _say(*_ENCOUNTERS[key])


def refusal(reason: Reason) -> str:
    return _(_REFUSALS[reason])


def hint(key: str) -> str:
    """Where to look for what has not been discovered, or how to unlock a hero."""
    if key == "god":
        return _say(N_("À venda no Grimório por {0} moedas."), UNLOCKS["god"])
    if key in _HINTS:
        return _(_HINTS[key])
    if key in POWERS:
        return _power_hint(key)
    wanted = "slime" if key == "slimelet" else key
    home = next(
        name for name, realm in REALMS.items() if wanted in (realm.guardian, *realm.creatures)
    )
    text = _("Guarda o fim de: {realm}.") if key in GUARDIANS else _("Procure em: {realm}.")
    return text.format(realm=_(REALM_NAMES[home]))


def _power_hint(key: str) -> str:
    if needs := POWERS[key].needs:
        return _("Uma evolução de {power}.").format(power=_(POWER_NAMES[next(iter(needs))]))
    if owner := next((name for name, kind in HEROES.items() if kind.signature == key), None):
        text = _("Só para o {hero}, a partir do nível {level}.")
        return text.format(hero=_(HERO_NAMES[owner]), level=b.SIGNATURE_LEVEL)
    return _(_HINTS[POWERS[key].category])
