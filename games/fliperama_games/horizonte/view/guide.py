"""The first minute: one hint at a time, each until it is followed or its time is up."""

from collections.abc import Callable
from dataclasses import dataclass

from fliperama.input.state import Input
from fliperama.ui.i18n import N_, _
from fliperama.ui.key_names import with_keys
from fliperama_games.horizonte.rules.career import workplace_in_range
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.view.camera import FollowCamera


@dataclass(frozen=True)
class _Step:
    done: Callable[[], bool]
    seconds: float
    keys: str
    pad: str = ""
    touch: str = ""


class Guide:
    def __init__(self, world: World, keys: Input, camera: FollowCamera) -> None:
        body, citizen, first_skin = world.body, world.citizen, world.citizen.skin
        self._keys, self._seconds = keys, 0.0
        self._steps = [
            _Step(
                lambda: workplace_in_range(body) is not None,
                14,
                N_("{move}: ande até o anel da Prefeitura, logo à frente"),
                touch=N_("Use a alavanca para andar até o anel da Prefeitura"),
            ),
            _Step(
                lambda: body.work_ticks > 0,
                10,
                N_("Dentro de um anel, {work} trabalha e rende dinheiro e XP"),
                touch=N_("Dentro de um anel, toque em Trabalhar: rende dinheiro e XP"),
            ),
            _Step(
                lambda: abs(camera.heading) > 0.6,
                8,
                N_("Arraste o mouse, ou use {look_left} e {look_right}, para olhar em volta"),
                N_("Analógico direito: olhar em volta"),
                N_("Arraste a tela para olhar em volta"),
            ),
            _Step(
                lambda: False,
                7,
                N_("{run}: correr · {jump}: pular · {swap_view}: alternar câmera"),
                touch=N_("Os botões da direita: câmera, correr e pular"),
            ),
            _Step(
                lambda: citizen.skin != first_skin,
                7,
                N_("{wear_Civil} a {wear_Admin}: trocar de skin · {chat}: chat"),
                N_("{previous_skin} e {next_skin}: trocar de skin · {chat}: chat"),
                N_("A camisa, embaixo, troca a sua skin"),
            ),
            _Step(
                lambda: False, 7, N_("O mapa mostra os outros pontos: Hospital e Transportadora")
            ),
        ]

    @property
    def finished(self) -> bool:
        return not self._steps

    @property
    def text(self) -> str:
        if self.finished:
            return ""
        step = self._steps[0]
        own = {"pad": step.pad, "touch": step.touch}.get(self._keys.device)
        return with_keys(self._keys, _(own or step.keys))

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self._steps and (self._steps[0].done() or self._seconds > self._steps[0].seconds):
            self._steps, self._seconds = self._steps[1:], 0.0
