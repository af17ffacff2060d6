"""The menus, the HUD, and what they store."""

import pytest

from fliperama.ui.i18n import _
from fliperama_games.squadx.campaign import CAMPAIGN, Campaign
from fliperama_games.squadx.rules.balance import MAX_RANK, MAX_SOLDIERS, STAR_COINS
from fliperama_games.squadx.rules.commands import Upgrades
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.state import Vehicle
from fliperama_games.squadx.view.squad import headcount_opacity
from fliperama_games.squadx.view.style import CAUSES, TRAITS
from tests.games.squadx.view.playing import (
    lose,
    squadx,
    start_next_level,
    to_report,
    until,
    veteran,
    win,
    world_of,
)
from tests.support.driver import PAD
from tests.support.screens import WALKS, assert_tidy


def stored(driver):
    return driver.app.profile.read(CAMPAIGN)


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize(("size", "text_size"), WALKS, ids=str)
def test_every_screen_is_tidy(drive, size, text_size, language):
    def tidy(name):
        driver.frames(3, dt=0.2)
        assert driver.state["screen"] == name
        assert_tidy(driver)

    driver = drive(
        squadx(),
        size=size,
        text_size=text_size,
        language=language,
        profile=veteran(20, coins=123_456),
    )
    tidy("map")
    driver.click(_("Loja"))
    tidy("shop")
    driver.click(_("Devolver"))
    tidy("confirm")
    driver.press("escape").frames().press("escape").frames().press("enter")
    tidy("briefing")
    driver.press("enter")
    tidy("play")
    world = world_of(driver)
    world.squad.count, world.squad.weapon, world.tally.coins = MAX_SOLDIERS, 3, 999
    world.squad.vehicles += [Vehicle(900 + n, n % 3, 0, 0) for n in range(4)]
    world.beats_placed, world.squad.y = len(world.course.beats), world.course.length
    world.gates.clear()
    world.boss.health = world.boss.max_health = 9e6
    tidy("play")
    driver.press("escape")
    tidy("pause")
    to_report(win(driver.press("escape")))
    tidy("report")
    driver.click(_("Repetir")).frames()
    to_report(lose(driver, **dict.fromkeys(CAUSES, 1234)))
    tidy("report")
    for bot in (False, True):
        driver.app.scene._fight("warlord", bot)
        tidy("play")


def test_the_briefing_and_the_start_announce_the_trait_and_the_stars(drive):
    driver = drive(squadx(), profile=veteran(4)).click("Jogar fase 4").frames(2)
    level = Level(4)
    trait = TRAITS[level.trait]
    goals = {f"{count} vivos" for count in level.star_soldiers}
    assert {"Fase 4", trait.name, trait.note, *goals} <= set(driver.texts)
    assert f"{trait.name}: {trait.note}" in driver.click("Começar").frames(2).texts


def test_the_shops_title_stays_whole_while_its_shelves_scroll(drive):
    driver = drive(squadx(), size=(960, 540), profile=veteran(20)).click("Loja").settle()

    def place(text):
        return next(each["rect"] for each in driver.state["widgets"] if each["text"] == text)

    title, shelf = place("Loja"), place("Reforços")
    driver.pointer("move", *shelf[:2]).wheel(-9).settle()
    assert (place("Loja"), place("Reforços") < shelf) == (title, True)


def test_the_map_opens_won_levels_and_no_locked_one(drive):
    driver = drive(squadx(), profile=veteran(13))
    assert "Deserto" in driver.texts
    assert driver.click("Fase 14, trancada").frames(2).state["screen"] == "map"
    driver.click("Mundo anterior").frames(2).click("Fase 7").frames(2)
    assert (driver.state["screen"], driver.app.scene.field.region.world) == (
        "briefing",
        "bridge",
    )


def test_a_win_is_stored_on_its_last_tick_once_and_the_report_adds_up(drive):
    driver = start_next_level(drive(squadx()))
    world_of(driver).tally.coins = 16
    paid = Level(1).reward + 16 + 3 * STAR_COINS
    assert (stored(win(driver)).coins, driver.state["screen"]) == (paid, "play")
    amounts = [int(text) for text in to_report(driver).frames(9, dt=0.3).texts if text[0] == "+"]
    assert amounts == [Level(1).reward, 16, 3 * STAR_COINS]
    assert str(paid) in driver.texts
    assert "Fase 2" in driver.click("Próxima fase").frames(2).texts
    assert (stored(driver).coins, stored(driver).wins(1), stored(driver).stars(1)) == (paid, 1, 3)


def test_a_defeat_names_its_largest_cause_and_neither_it_nor_leaving_stores_anything(drive):
    driver = to_report(lose(start_next_level(drive(squadx())), zombie=3, mine=9, brute=4))
    verdict = f"O que derrubou o esquadrão: Mina\n{CAUSES['mine'].note}"
    assert {"Derrota", verdict, "−3", "−9"} <= set(driver.texts)
    driver.click("Tentar de novo").frames(20).click("Sair da fase").frames(2)
    assert (driver.state["screen"], stored(driver)) == ("map", Campaign())


@pytest.mark.parametrize("way_in", [{"bot": True}, {"fase": 1}, {"chefao": "general"}], ids=str)
def test_bots_and_developer_flags_store_nothing(drive, way_in):
    driver = to_report(win(drive(squadx(**way_in))))
    assert {"Vitória!", "Partida avulsa: nada é pago nem salvo."} <= set(driver.texts)
    assert stored(driver) == Campaign()


def test_the_shop_sells_what_can_be_paid_for_and_the_next_match_has_it(drive):
    price = Campaign().price("reinforcements")
    driver = drive(squadx(), profile=veteran(1, coins=price + 1)).click("Loja").frames(2)
    driver.click("Comprar Reforços").click("Comprar Reforços")
    assert (stored(driver).coins, stored(driver).upgrades) == (1, Upgrades(reinforcements=1))
    start_next_level(driver.click("Pronto").frames(2))
    assert world_of(driver).squad.count == Upgrades(reinforcements=1).starting_soldiers


def test_a_refund_asks_first_and_a_full_upgrade_is_not_for_sale(drive):
    held = Upgrades(damage=MAX_RANK, loot=2)
    driver = drive(squadx(), profile=veteran(1, upgrades=held, refundable=700)).click("Loja")
    assert "Comprar Dano: Máx." in driver.frames(2).texts
    driver.click("Devolver").frames(2).click("Cancelar").frames(2)
    assert stored(driver).upgrades == held
    driver.click("Devolver").frames(2).click("Devolver").frames(2)
    assert (stored(driver).coins, stored(driver).upgrades) == (700, Upgrades(loot=2))
    assert "Devoluções restantes: 1" in driver.texts


def test_a_pad_alone_goes_from_the_map_into_a_level_and_back(drive):
    driver = drive(squadx())
    for button, screen in (("face_a", "briefing"), ("face_a", "play"), ("start", "pause")):
        assert driver.press(button, source=PAD).frames(2).state["screen"] == screen
    driver.press(*["dpad_down"] * 3, "face_a", source=PAD).frames(2)
    assert driver.state["screen"] == "map"


def test_the_sound_button_silences_and_restores_the_players_volumes(drive):
    driver = drive(squadx(fase=1), music_volume=0.3, effects_volume=0.5)
    for button, muted in (("Desligar o som", True), ("Ligar o som", False)):
        settings = driver.click(button).frames().app.settings
        assert (settings.muted, settings.music_volume, settings.effects_volume) == (muted, 0.3, 0.5)


def test_the_arenas_bar_changes_the_boss_and_who_plays(drive):
    driver = drive(squadx(chefao="yeti")).click("Mecha").frames(2)
    assert (world_of(driver).boss.name, "BOT" in driver.texts) == ("mech", False)
    until(driver.click("Bot joga").frames(2), lambda world: world.squad.x != 0, most=200)
    assert (world_of(driver).boss.name, "BOT" in driver.texts) == ("mech", True)
    assert world_of(driver.click("Eu jogo").frames(60)).squad.x == 0


def test_the_first_level_teaches_steering_until_it_is_tried(drive):
    driver = start_next_level(drive(squadx()))
    world_of(driver).tick = 900
    assert "O esquadrão atira sozinho" in driver.frames().texts
    assert "O esquadrão atira sozinho" not in driver.hold("a").frames(6).texts


def test_the_first_gate_is_explained_once_a_visit(drive):
    tip = "Passe pelo portal que der mais soldados"
    driver = start_next_level(drive(squadx()))
    until(driver.hold("a"), lambda world: tip in driver.texts)
    driver.press("escape").frames(2).click("Recomeçar").hold("d")
    assert not any(tip in driver.frames(10).texts for _ in range(8))


def test_a_purchase_that_is_too_dear_says_what_is_missing(drive):
    driver = drive(squadx(), profile=veteran(1, coins=15)).click("Loja").frames(2)
    assert "Faltam moedas: 25" in driver.click("Comprar Dano").frames().texts
    assert "Faltam moedas: 25" not in driver.frames(90).texts


def test_a_first_defeat_does_not_send_the_player_to_older_levels(drive):
    driver = to_report(lose(start_next_level(drive(squadx())), zombie=4))
    assert "A derrota não paga nada. Escolha os portais que dão mais soldados." in driver.texts


def test_a_pad_changes_the_arenas_boss_from_the_pause_menu(drive):
    driver = drive(squadx(), size=(360, 640))
    driver.app.scene._fight("general", False)
    assert_tidy(driver.frames(2).press("start", source=PAD).frames(3, dt=0.2))
    first = world_of(driver).boss
    driver.press(*["dpad_down"] * 4, "dpad_right", "face_a", source=PAD).frames(2)
    assert driver.state["screen"] == "play"
    assert world_of(driver).boss.name != first.name


def test_the_shop_shows_each_rank_out_of_the_highest(drive):
    assert drive(squadx()).click("Loja").settle().texts.count(f"/{MAX_RANK}") == 4


def test_the_hud_names_the_upgrades_that_were_bought_and_no_others(drive):
    profile = veteran(3, upgrades=Upgrades(damage=2, loot=1))
    texts = start_next_level(drive(squadx(), size=(960, 540), profile=profile)).texts
    assert texts[texts.index("Dano") :][:4] == ["Dano", "2/30", "Butim", "1/30"]
    assert not {"Reforços", "Resistência"} & set(texts)


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (960, 540)], ids=str)
def test_a_new_player_s_only_zero_is_the_coins(drive, size):
    assert start_next_level(drive(squadx(), size=size)).texts.count("0") == 1


def test_the_squad_s_number_gives_way_to_a_gate_s(drive):
    world = world_of(until(drive(squadx(bot=True)), lambda world: world.gates))
    gate = world.gates[0]
    world.gates[:] = [gate]
    assert [headcount_opacity(world, gate.y + by) for by in (-8, -2, 0.1)] == [1, 0, 1]
