"""A maker's game has a new world, view and stage for each match, and must let go of the last."""

import weakref

import fliperama as fl
from fliperama.mesh import WHITE, Drawing, shapes, solids


class Level(fl.World):
    """Each function here holds on to the world, so a cache that kept one would keep it all."""

    def start(self):
        self.size = 1
        self.add(lambda: solids.sphere(self.size, WHITE), body=fl.Rigid())
        self.add(fl.Sprite(lambda: Drawing().fill(shapes.oval((0, 0), self.size), WHITE)))
        self.after(0, lambda: self.emit("bell"))


class Look(fl.View):
    def start(self, world):
        self.on("bell", lambda: self.shake(world.size))
        self.hud(lambda: world.size)


def test_nothing_of_a_finished_match_is_kept(play):
    window = play(fl.Game("Level", Level, view=Look), size=(160, 90), quality="high")
    prepared = window.app.display.output.get_gsg().get_prepared_objects()
    worlds, textures = [], []
    for _ in range(12):
        window.app.session.restart()
        window.wait(0.2).picture()
        worlds.append(weakref.ref(window.world))
        textures.append(prepared.get_num_prepared_textures())
    assert not any(world() for world in worlds[:-2])
    assert textures[-1] <= max(textures[:4])
