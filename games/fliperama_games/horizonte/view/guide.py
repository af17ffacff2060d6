"""The first minute: one hint at a time, each until it is followed or its time is up."""

from fliperama import ui
from fliperama.ui import N_
from fliperama_games.horizonte.rules.career import workplace_in_range
from fliperama_games.horizonte.view.camera import FollowCamera
from fliperama_games.horizonte.view.panels import DRIVING, DRIVING_BY_TOUCH


def lessons(camera: FollowCamera, first_skin: str | None) -> list[ui.Lesson]:
    return [
        ui.Lesson(
            DRIVING,
            touch=DRIVING_BY_TOUCH,
            due=lambda world: world.driving is not None,
            done=lambda world: world.visit.driven > 60,
            most_seconds=9,
        ),
        ui.Lesson(
            N_("{move}: ande até o anel da Prefeitura, logo à frente"),
            touch=N_("Use a alavanca para andar até o anel da Prefeitura"),
            due=lambda world: world.driving is None,
            done=lambda world: workplace_in_range(world.body) is not None,
            most_seconds=14,
        ),
        ui.Lesson(
            N_("Dentro de um anel, {work} trabalha e rende dinheiro e XP"),
            touch=N_("Dentro de um anel, toque em Trabalhar: rende dinheiro e XP"),
            due=lambda world: world.driving is None,
            done=lambda world: world.body.work_ticks > 0,
            most_seconds=10,
        ),
        ui.Lesson(
            N_("Arraste o mouse, ou use {look_left} e {look_right}, para olhar em volta"),
            pad=N_("Analógico direito: olhar em volta"),
            touch=N_("Arraste a tela para olhar em volta"),
            done=lambda world: abs(camera.heading) > 0.6,
            most_seconds=8,
        ),
        ui.Lesson(
            N_("{run}: correr · {jump}: pular · {swap_view}: alternar câmera"),
            touch=N_("Os botões da direita: câmera, correr e pular"),
            due=lambda world: world.driving is None,
            most_seconds=7,
        ),
        ui.Lesson(
            N_("{wear_Civil} a {wear_Admin}: trocar de skin · {chat}: chat"),
            pad=N_("{previous_skin} e {next_skin}: trocar de skin · {chat}: chat"),
            touch=N_("A camisa, embaixo, troca a sua skin"),
            done=lambda world: world.citizen.skin != first_skin,
            most_seconds=7,
        ),
        ui.Lesson(
            N_("O mapa mostra os outros pontos de trabalho, e um ? onde há o que descobrir"),
            most_seconds=7,
        ),
        ui.Lesson(
            N_("A Garagem do Sul, a leste da praça, vende bicicleta, lambreta e Kombi"),
            done=lambda world: world.visit.driven > 0,
            most_seconds=6,
        ),
    ]
