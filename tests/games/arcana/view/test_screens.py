"""The menus, and what they store."""

import pytest

from fliperama.ui.i18n import _
from fliperama_games.arcana.rules.content import CURSES, DISCOVERIES, HEROES
from fliperama_games.arcana.rules.events import ChestOpened
from fliperama_games.arcana.rules.powers import grant, share_xp
from fliperama_games.arcana.rules.vitals import hurt
from fliperama_games.arcana.view.names import CURSE_NAMES
from tests.games.arcana.view.playing import (
    arcana,
    hero_of,
    holding,
    loaded,
    press_control,
    start_solo,
    stored,
    until,
    world_of,
)
from tests.support.screens import WALKS, assert_tidy


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize(("size", "text_size"), WALKS, ids=str)
def test_every_screen_is_tidy(drive, size, text_size, language):
    def tidy(name):
        driver.frames(3, dt=0.2)
        assert driver.state["screen"] == name
        assert_tidy(driver)

    known = tuple(DISCOVERIES) if size[0] > size[1] else ()
    profile = holding(coins=123_456, discovered=known, upgrades={"fate": 2}, unlocks=("developer",))
    driver = loaded(
        drive(arcana, size=size, text_size=text_size, language=language, profile=profile)
    )
    tidy("menu")
    for door, screen in (
        ("Desafio diário", "daily"),
        ("Grimório", "grimoire"),
        ("Códex", "codex"),
        ("Desafios", "challenges"),
    ):
        press_control(driver, _(door))
        tidy(screen)
        driver.press("escape").frames(2)
    press_control(driver, _("Códex"))
    for tab in ("Combos", "Criaturas", "Guardiões", "Encontros", "Bestiário"):
        driver.click(_(tab))
        tidy("codex")
    press_control(driver, _("The God") if "The God" in driver.texts else "???")
    tidy("figure")
    driver.press("escape").frames(2).press("escape").frames(2).click(_("Jogar solo"))
    tidy("preparation")
    driver.click(_("Começar"))
    tidy("play")
    world, hero = world_of(driver), hero_of(driver)
    for power in ("orbs", "aura", "chain", "runes", "might", "cadence", "multishot") * 3:
        grant(hero, power)
    hero.queued, hero.offer = 2, ("solar_crown", "aura", "chain")
    tidy("choice")
    hero.queued = 0
    driver.press("1")
    tidy("evolution")
    world.unreported.append(ChestOpened(0, ("swiftness", "burning_ground", "chain", "multishot")))
    until(driver, "chest")
    tidy("chest")
    hero.offer = "last_candle", "glass_heart", "loaded_die"
    until(driver, "choice")
    tidy("choice")
    driver.press("2").frames(2)
    world.realm.clock = 120 * 30 - 1
    tidy("play")
    assert world.realm.phase == "boss"
    driver.press("escape")
    tidy("pause")
    world.realm.cursed = True
    for door, screen in (("Poderes", "powers"), ("Visual", "picture")):
        press_control(driver, _(door))
        tidy(screen)
        driver.press("escape").frames(2)
    press_control(driver, _("Suspender para depois"))
    tidy("menu")
    press_control(driver, _("Jogar solo")).click(_("Começar"))
    tidy("confirm")
    driver.click(_("Descartar e começar")).frames(150)
    hurt(world_of(driver), hero_of(driver), [1e6], [], ("scarab", "bite"))
    until(driver, "result")
    tidy("result")


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ("The God", "Este herói ainda está bloqueado. À venda no Grimório por 60.000 moedas."),
        ("Infinito", "Bloqueado: compre o Ritual infinito no Grimório."),
        ("Tempestade de granizo", "Bloqueado: compre o Segundo feitiço no Grimório."),
        ("Orbes arcanos", "Bloqueado: compre o Arsenal no Grimório."),
    ],
)
def test_a_locked_choice_is_refused_with_its_reason(drive, choice, reason):
    driver = loaded(drive(arcana)).click("Jogar solo").frames(2)
    before = stored(driver)
    assert reason in press_control(driver, choice).texts
    assert stored(driver) == before


def test_the_run_is_the_one_that_was_chosen(drive):
    profile = holding(unlocks=("arsenal", "second_spell", "endless"))
    driver = loaded(drive(arcana, profile=profile)).click("Jogar solo").frames(2)
    for choice in ("Roxo", "Especial: Eclipse", "Infinito", "Maré", "Tirania", "Aura sagrada"):
        press_control(driver, choice)
    setup = world_of(driver.click("Começar").frames(2)).setup
    assert (setup.mode, setup.tide, setup.curses) == ("endless", True, ("tyranny",))
    hero = hero_of(driver)
    assert (hero.kind, hero.rank("aura"), setup.loadouts[0].second_spell) == ("purple", 1, True)


def test_the_grimoire_sells_refuses_and_refunds(drive):
    driver = loaded(drive(arcana, profile=holding(coins=100))).click("Grimório").frames(2)
    driver.click("Vigor").frames(2)
    assert (stored(driver).coins, stored(driver).rank("vigour")) == (60, 1)
    assert "Moedas insuficientes. Faltam 30." in driver.click("Vigor").frames(2).texts
    press_control(driver, "Redistribuir")
    assert (stored(driver).coins, stored(driver).upgrades) == (100, {})


def test_the_seventh_click_on_the_title_reveals_the_developer(drive):
    driver = loaded(drive(arcana))
    for _press in range(6):
        driver.click("Arcana Survivors")
    assert not stored(driver).has_hero("developer")
    driver.click("Arcana Survivors").frames(2).click("Jogar solo").frames(2)
    driver.click("O Desenvolvedor").click("Começar").frames(2)
    assert hero_of(driver).stats.max_health == HEROES["developer"].health == 500


def test_the_codex_hints_until_a_run_has_met_the_creature(drive):
    def creatures():
        driver.click("Códex").frames(2).click("Criaturas").frames(2)
        texts = driver.texts
        driver.press("escape").frames(2)
        return texts

    driver = loaded(drive(arcana))
    assert "Cogumelo" not in creatures()
    start_solo(driver).frames(150).press("escape").frames(2).click("Suspender").frames(2)
    assert {"Cogumelo", "???"} <= set(creatures())


def test_a_suspended_run_continues_in_another_visit(drive):
    driver = start_solo(loaded(drive(arcana, profile=(profile := holding()))))
    hero_of(driver).earned = 33
    share_xp(world_of(driver), 9, [])
    until(driver, "choice").frames(3, dt=0.2).press("2").frames(2)
    ranks = dict(hero_of(driver).ranks)
    driver.press("escape").frames(2).click("Suspender").frames(2)

    driver = loaded(drive(arcana, profile=profile)).click("Continuar").frames(2)
    hero = hero_of(driver)
    assert (hero.level, hero.ranks, hero.coins) == (2, ranks, 33)
    assert {"Prepare-se", "3"} <= set(driver.texts)
    heard = " ".join(driver.frames(100).texts)
    assert not any(words in heard for words in ("Prepare", "andar", "Sobreviva"))
    driver.press("escape").frames(2).click("Encerrar partida").frames(2)
    assert (driver.state["screen"], stored(driver).suspended is None) == ("confirm", False)
    assert driver.click("Sim, abandonar").frames(2).state["screen"] == "result"
    assert (stored(driver).coins, stored(driver).suspended, stored(driver).runs) == (33, None, 1)


def test_a_run_is_stored_every_ten_seconds_with_nobody_asking(drive):
    driver = start_solo(loaded(drive(arcana)))
    hero_of(driver).protected_until, hero_of(driver).cooldowns["spell"] = 10**6, 1e9
    assert stored(driver.frames(280)).suspended is None
    assert stored(driver.frames(40)).suspended.setup.checkpoint.seconds == pytest.approx(10, abs=1)


def test_the_daily_has_two_curses_cannot_be_suspended_and_keeps_its_best(drive):
    driver = loaded(drive(arcana, profile=holding(upgrades={"vigour": 5})))
    assert "Você ainda não jogou hoje." in driver.click("Desafio diário").frames(2).texts
    world = world_of(driver.click("Começar").frames(2))
    assert len(set(world.setup.curses) & set(CURSES)) == 2
    assert hero_of(driver).stats.max_health == 100
    assert not any("Suspender" in text for text in driver.press("escape").frames(2).texts)
    hero_of(driver).kills = 17
    driver.click("Encerrar partida").frames(3, dt=0.3).click("Menu").frames(2)
    assert "Reino 1 · Abates: 17" in driver.click("Desafio diário").frames(2).texts


def test_the_challenges_name_the_secret_hero_only_once_it_is_found(drive):
    driver = loaded(drive(arcana))

    def named():
        return "Desenvolvedor" in " ".join(driver.click("Desafios").frames(2).texts)

    assert not named()
    driver.press("escape").frames(2)
    for _press in range(7):
        driver.click("Arcana Survivors")
    assert named()


@pytest.mark.parametrize("language", ["pt_BR", "en"])
def test_a_squat_window_shows_every_curse_and_the_opening_on_two_lines(drive, language):
    driver = loaded(drive(arcana, size=(960, 540), language=language))
    driver.click(_("Jogar solo")).frames(3, dt=0.2)
    assert_tidy(driver)
    names = tuple(_(CURSE_NAMES[key]) for key in CURSES)
    tiles = [each["rect"] for each in driver.state["widgets"] if each["text"].startswith(names)]
    assert len(tiles) == len(CURSES)
    assert all(height >= 48 and y + height <= 525 for _x, y, _width, height in tiles)

    widgets = driver.click(_("Começar")).frames(30).state["widgets"]
    opening = _("Sobreviva até o guardião chegar.")
    assert next(each["rect"][3] for each in widgets if opening in each["text"]) < 45


def test_leaving_the_game_keeps_the_run_as_the_pause_menu_says(drive):
    driver = start_solo(loaded(drive(arcana))).frames(30).press("escape").frames(2)
    assert any("sair do jogo guarda a partida" in text for text in driver.texts)
    assert stored(press_control(driver, "Sair do jogo").settle()).suspended is not None
