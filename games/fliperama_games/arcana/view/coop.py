"""The ways to play together. The network's code is loaded only when one of them needs it."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from fliperama import UserError, ui
from fliperama.net import Address
from fliperama_games.arcana.contract import started_at
from fliperama_games.arcana.online.settings import ONLINE
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.view.couch import Couch
from fliperama_games.arcana.view.run_scene import RunScene
from fliperama_games.arcana.view.saver import RunSaver
from fliperama_games.arcana.view.screens.coop_menu import CoopActions, coop_screen
from fliperama_games.arcana.view.screens.couch import couch_screen, terms_screen
from fliperama_games.arcana.view.screens.network_settings import network_screen

if TYPE_CHECKING:
    from fliperama_games.arcana.view.online import Online


class Coop:
    def __init__(self, scene: RunScene) -> None:
        self._app, self._launch, self._scene = scene.app, scene.launch, scene
        self._couch_screen: ui.Screen | None = None
        self._couch: Couch | None = None
        self._online: Online | None = None
        host = self._launch.flags.get("host")
        if host and self._launch.flags.get("join"):
            raise UserError("--host opens a room and --join enters one: give only one of them")
        if host:  # before the art is ready, so that guests who are quicker find the room
            address = host if isinstance(host, Address) else None
            if not self._go_online().open_room(closed=address is None, address=address):
                self.close()
                raise UserError(f"cannot listen at {host}: it is in use, or is not this machine's")

    def open_as_launched(self) -> bool:
        """Once the scene has loaded. Returns whether there was anything to open."""
        flags, ticket = self._launch.flags, self._app.profile.read(ONLINE).ticket
        if self._online:
            self._online.show_lobby()
        elif flags.get("join"):
            self._go_online().join(flags["join"], enter=True)
        elif flags.get("players", 0) > 1:
            self._gather(Couch(self._app.profile, flags["players"]))
        elif ticket and ticket.fresh(time.time()):
            self._go_online().join(ticket.target, enter=True, returning=True)
        else:
            return False
        return True

    def update(self) -> None:
        if self._online:
            self._online.update()
        if (couch := self._couch) and self._app.ui.top is self._couch_screen:
            if couch.read(self._app.input, self._app.mixer):
                self.show_menu()
            elif couch.complete:
                self._play(couch)
            elif couch.ready:
                self._agree(couch)

    def close(self) -> None:
        online, self._online, self._couch = self._online, None, None
        if online:
            online.close()

    def show_menu(self) -> None:
        app = self._app
        self._scene.close_match()
        self.close()
        if self._launch.bot:
            app.leave()
            return
        actions = CoopActions(
            couch=lambda: self._gather(Couch(app.profile)),
            host=lambda closed: self._go_online().host(closed=closed),
            browse=lambda: self._go_online().browse(),
            settings=lambda: app.ui.show(network_screen(app, self.show_menu)),
        )
        app.ui.show(coop_screen(app, self._scene.field.art.sheet, actions, self._scene.show_menu))

    def _go_online(self) -> Online:
        from fliperama_games.arcana.view.online import Online

        self.close()
        self._online = Online(self._scene, self.show_menu)
        return self._online

    def _gather(self, couch: Couch) -> None:
        self._couch, sheet = couch, self._scene.field.art.sheet
        couch.reconsider()
        agree = partial(self._agree, couch)
        self._couch_screen = couch_screen(self._app, sheet, couch, agree, self.show_menu)
        self._app.ui.show(self._couch_screen)

    def _agree(self, couch: Couch) -> None:
        sheet = self._scene.field.art.sheet
        self._app.ui.show(
            terms_screen(self._app, sheet, lambda: self._play(couch), lambda: self._gather(couch))
        )

    def _play(self, couch: Couch) -> None:
        progress = self._app.profile.read(PROGRESS)
        chosen = progress.choices
        loadouts = tuple(progress.loadout(replace(chosen, hero=it.hero)) for it in couch.players)
        setup = Setup(self._scene.new_seed(), loadouts, chosen.mode, chosen.curses, chosen.tide)
        setup = started_at(setup, self._launch.flags)
        saver = None if setup.checkpoint else RunSaver(self._app.profile)
        schemes = [player.scheme for player in couch.players]
        self._scene.play_here(setup, saver, partial(self._play, couch), schemes)
