"""What each thing does, in words, with its figures taken from the rules."""

import re
from collections.abc import Sequence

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
from fliperama_games.arcana.rules.state import Hero
from fliperama_games.arcana.rules.stats import weapon_of
from fliperama_games.arcana.view.names import (
    ENEMY_NAMES,
    GROUND_NAMES,
    HERO_NAMES,
    POWER_NAMES,
    REALM_NAMES,
    evolutions_of,
)

_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(s|min|minutos|minutes)\b)")


class Share(float):
    """A fraction that is formatted as a percentage."""


def say(text: str, *figures: float) -> str:
    """A translated text with its figures. No line breaks between a number and its unit."""
    shown = (
        f"{ui.number(round(100 * each))}%" if isinstance(each, Share) else ui.number(each)
        for each in figures
    )
    return _BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", _(text).format(*shown))


# {0} is the damage, {1} the count, {2} the interval, {3} the radius and {4} the seconds.
_WEAPONS = {
    "orbs": N_("{1} orbes giram ao seu redor, com {0} do dano."),
    "aura": N_("Fere sem parar num raio de {3}, com {0} do dano."),
    "chain": N_("Um raio salta por {1} inimigos a cada {2} s, com {0} do dano."),
    "runes": N_("A cada {2} s, deixa runas que explodem com {0} do dano. Runas: {1}."),
    "familiar": N_("Um familiar atira a cada {2} s, com {0} do dano. Alvos: {1}."),
    "shard": N_("O raio glacial se parte em {1} estilhaços, com {0} do dano."),
    "burning_ground": N_("A bola de fogo incendeia o chão por {4} s: {0} do dano por segundo."),
    "ricochet": N_("Ao acertar, o espinho lança outro, com {0} do dano."),
    "crescent": N_("A lâmina lunar volta para você, com {0} do dano."),
}
_MASTERY = {
    "might": N_("+{1} de dano em tudo."),
    "cadence": N_("+{1} de ataques por segundo."),
    "vitality": N_("+{0} de vida máxima."),
    "swiftness": N_("+{1} de velocidade."),
    "multishot": N_("+{1} de dano do feitiço."),
    "magnetism": N_("+{0} de alcance de coleta."),
    "armour": N_("Cada golpe sofrido fere {0} a menos."),
}
# What an evolution adds that its weapon's figures do not show.
_TRAITS: dict[str, tuple[str, *tuple[float, ...]]] = {
    "sanctuary": (N_("Desacelera e cura {0} de vida por segundo."), b.SANCTUARY_HEAL),
    "solar_crown": (N_("Os orbes incendeiam."),),
}
_POWERS: dict[str, tuple[str, *tuple[float, ...]]] = {
    "might": (N_("+{0} de dano em tudo."), Share(b.MIGHT - 1)),
    "cadence": (
        N_("Intervalo do feitiço {0} menor, e o das armas, {1}."),
        Share(1 - b.CADENCE),
        Share(1 - b.CADENCE_WEAPONS),
    ),
    "vitality": (N_("+{0} de vida máxima."), b.VITALITY),
    "swiftness": (
        N_("+{0} de velocidade, e a esquiva volta {1} antes."),
        Share(b.SWIFTNESS - 1),
        Share(1 - b.SWIFTNESS_DASH),
    ),
    "multishot": (N_("Mais um projétil a cada ataque."),),
    "magnetism": (N_("+{0} de alcance de coleta."), b.MAGNETISM),
    "armour": (N_("Cada golpe sofrido fere {0} a menos."), b.ARMOUR),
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

_ATTACKS: dict[str, tuple[str, *tuple[float, ...]]] = {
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
_ENCOUNTERS: dict[str, tuple[str, *tuple[float, ...]]] = {
    "altar": (N_("Defenda o círculo por {0} s e ganhe um poder."), b.ALTAR_SECONDS),
    "merchant": (N_("Vende um poder por {0} moedas, uma vez por arcanista."), b.MERCHANT_PRICE),
    "shrine": (
        N_("Dá poder e moedas, mas os inimigos ferem +{0} até o fim do reino."),
        Share(b.SHRINE_DAMAGE - 1),
    ),
    "thief": (N_("Foge com um baú. Derrube-o em {0} s."), b.THIEF_SECONDS),
}
_GROUNDS: dict[str, tuple[str, *tuple[float, ...]]] = {
    "briars": (N_("atrasam os inimigos."),),
    "ice": (N_("você corre mais, mas derrapa."),),
    "vents": (N_("entram em erupção a cada {0} s."), b.VENT_SECONDS),
    "mire": (N_("você anda {0} mais devagar. A esquiva escapa."), Share(1 - b.MIRE_SPEED)),
    "seals": (N_("pise neles para carregar o especial."),),
    "wells": (N_("puxam você para o centro."),),
}
_DEFEATS = {
    "bite": N_("Golpe final: ataque de {name}."),
    "shot": N_("Golpe final: projétil de {name}."),
    "blast": N_("Golpe final: explosão de {name}."),
    "area": N_("Golpe final: ataque em área de {name}."),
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
    "no_skips": N_("Você já pulou uma escolha nesta partida."),
    "no_banishments": N_("Você já baniu um poder nesta partida."),
    "cannot_banish": N_("Evoluções, dádivas e relíquias não podem ser banidas."),
    "not_offered": N_("Esse poder não está entre as opções."),
    "hero_taken": N_("Outro jogador já escolheu este herói."),
    "seat_taken": N_("Esse lugar já está ocupado."),
    "not_coop": N_("Esta partida é solo."),
}


def power(key: str, ranks: dict[str, int] | None = None, relics: Sequence[str] = ()) -> str:
    """A weapon's figures are those that it has in a build with these ranks and relics."""
    if key not in _WEAPONS:
        return say(*_POWERS[key])
    weapon = weapon_of(key, ranks or {key: 1}, relics)
    sizes = weapon.count, round(weapon.interval, 2), round(weapon.radius), weapon.seconds
    return say(_WEAPONS[key], Share(weapon.damage), *sizes)


def held_power(hero: Hero, key: str) -> str:
    """What a power does now, with its evolutions and its mastery."""
    lines = [power(key, hero.ranks, hero.relics)]
    if key not in _WEAPONS and hero.rank(key) > 1:
        lines = [_("Por grau: {effect}").format(effect=lines[0])]
    if key in _MASTERY and hero.mastery(key):
        lines.append(_("Maestria: {effect}").format(effect=mastery(key, hero.mastery(key))))
    for evolution in evolutions_of(key, hero.ranks):
        if evolution in _TRAITS:
            lines.append(say(*_TRAITS[evolution]))
        elif evolution in ("storm_runes", "bramble"):
            lines.append(power(evolution))
    return " ".join(lines)


def mastery(key: str, times: int = 1) -> str:
    if key in _WEAPONS:
        return say(N_("+{0} de dano para este poder."), Share(b.WEAPON_MASTERY * times))
    step = b.PASSIVE_MASTERY[key] * times
    return say(_MASTERY[key], step, Share(step))


def ground(key: str) -> str:
    return f"{_(GROUND_NAMES[key])}: {say(*_GROUNDS[key])}"


def defeat(attacker: str, wound: str) -> str:
    if attacker in GROUND_NAMES:
        return _("Golpe final: uma erupção de lava.")
    return _(_DEFEATS[wound]).format(name=_(ENEMY_NAMES[attacker]))


def attack(hero: str) -> str:
    return say(*_ATTACKS[hero])


def special(key: str) -> str:
    kind = SPECIALS[key]
    return say(
        _SPECIALS[key], kind.damage, kind.seconds, kind.shots, Share(kind.heal), kind.protection
    )


def hero_figures(key: str) -> str:
    kind = HEROES[key]
    text = N_("Vida {0} · Dano {1} · Velocidade {2} · Armadura {3}")
    return say(text, kind.health, round(kind.damage, 1), round(kind.speed), kind.armour)


def item(key: str) -> str:
    step = UPGRADES[key].step if key in UPGRADES else 0
    return say(_ITEMS[key], step, Share(step))


def curse(key: str) -> str:
    return say(_CURSES[key], Share(abs(CURSES[key].strength - 1)))


def curse_reward(keys: tuple[str, ...]) -> str:
    return say(N_("+{0} de moedas"), Share(sum(CURSES[key].coins for key in keys)))


def mode(key: str) -> str:
    return say(_MODES[key], MODES[key].horde_seconds / 60)


def tide() -> str:
    return say(N_("Até {0} inimigos de uma vez, em vez de {1}"), b.TIDE_CROWD, b.CROWD)


def enemy(key: str) -> str:
    if key in GUARDIANS:
        return _(_GUARDIANS[key])
    kind = CREATURES[key]
    figures = say(N_("Vida {0} · Velocidade {1} · Dano {2}"), kind.health, kind.speed, kind.damage)
    return f"{_(_BEHAVIOURS[kind.behaviour])}\n{figures}"


def combo(key: str) -> str:
    return say(_COMBOS[key], Share(b.COMBO_DAMAGE[key]))


def encounter(key: str) -> str:
    return say(*_ENCOUNTERS[key])


def refusal(reason: Reason) -> str:
    return _(_REFUSALS[reason])


def hint(key: str) -> str:
    """Where to look for what has not been discovered, or how to unlock a hero."""
    if key == "god":
        return say(N_("À venda no Grimório por {0} moedas."), UNLOCKS["god"])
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
