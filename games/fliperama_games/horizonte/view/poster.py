"""The title's picture in the launcher: THALLISON on the promenade at the end of the afternoon."""

from fliperama.app import Poster
from fliperama.mesh import Model, join, rgb
from fliperama.render import Crowd, Display, Light, PerspectiveCamera, Sky, Stage
from fliperama_models.horizonte import MODELS, beach, gaits

_LIGHT = Light(
    towards_sun=(-0.6, -0.6, 0.6),
    sun=(1.08, 1, 0.88, 1),
    shade=(0.66, 0.66, 0.86, 1),
    sky=rgb(0xD2ECFA),
    fog=(40, 330),
)


def _seafront(display: Display) -> Model:
    def model(name: str) -> Model:
        return display.replacements.of(MODELS.build(name), plain=True)

    palm, walk, sand, road = (model(name).mesh for name in ("palm", "promenade", "sand", "road"))
    hotels = (model("grand_hotel").light_mesh, model("hotel").light_mesh)
    return Model(
        join(
            *(walk.placed((0, y, 0)) for y in range(0, 100, beach.STRIP)),
            *(
                sand.placed((-beach.PROMENADE_WIDTH, y, 0), scale=(0.4, 1, 1))
                for y in range(0, 200, beach.STRIP)
            ),
            *(road.placed((6, y, 0), heading=1.5708) for y in (12, 46, 80)),
            *(palm.placed((-11.2, y, 0), heading=y) for y in (9, 22, 35, 48)),
            *(hotels[n % 2].placed((19, 26 + 14 * n, 0), heading=-1.5708) for n in range(5)),
            model("kiosk").mesh.placed((-15.5, 16, 0)),
            model("hill").mesh.placed((-30, 170, -1), scale=62),
        )
    )


def poster(display: Display) -> Poster:
    camera = PerspectiveCamera(42, near=0.5, far=1100)
    camera.look((-4.3, -3.9, 1.35), (-5.4, 6, 1.75))
    stage = Stage(display, camera, _LIGHT)
    Sky(stage, rgb(0x4FA6F0))
    Crowd(stage, _seafront(display)).draw()
    Crowd(stage, MODELS.build("sea")).draw(-24.5, playing=True)
    Crowd(stage, MODELS.build("thallison")).draw(
        -5.1, 0.2, heading=0.4, clip=gaits.TALK, playing=True
    )
    Crowd(stage, MODELS.build("car")).draw(
        [2.4, 3], [13, 30], -0.15, tint=[rgb(0xE8393A), rgb(0x2C6FE8)]
    )
    Crowd(stage, MODELS.build("surfer")).draw(-9, 6, heading=0.9, tint=rgb(0xFFD23F), playing=True)
    return Poster(stage, stage.set_time)
