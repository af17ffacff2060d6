"""Fliperama, a 3D-first game engine on Panda3D: `import fliperama as fl`.

These names make a game. Each subpackage exports those of a lower layer.
"""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama import (
        app,
        audio,
        cli,
        input,
        mesh,
        net,
        physics,
        render,
        runs,
        sim,
        sounds,
        store,
        testing,
        ui,
    )
    from fliperama.errors import UserError
    from fliperama.game.game import Game
    from fliperama.game.simulation import Run
    from fliperama.input.actions import Action
    from fliperama.mesh.material import Material
    from fliperama.mistakes import GameError
    from fliperama.ui.i18n import _
    from fliperama.ui.labels import Label
    from fliperama.view.best import Highest, Lowest
    from fliperama.view.image import Image
    from fliperama.view.parts import Part
    from fliperama.view.speaker import Loop
    from fliperama.view.view import View
    from fliperama.world.bodies import Character, Kinematic, Rigid, Static, Trigger, Vehicle
    from fliperama.world.body_entities import (
        BodyEntity,
        CharacterEntity,
        RigidEntity,
        VehicleEntity,
    )
    from fliperama.world.contacts import Contact, Hit
    from fliperama.world.embedded import EmbeddedWorld
    from fliperama.world.entity import Entity
    from fliperama.world.group import Group
    from fliperama.world.joints import Ball, Fixed, Hinge, Joint, Slider, Spring
    from fliperama.world.lights import PointLight, SpotLight
    from fliperama.world.markers import Marker
    from fliperama.world.model_files import ModelFile
    from fliperama.world.player import Input, Player
    from fliperama.world.shapes import Box, Capsule, Cone, Cylinder, Empty, Plane, Sphere
    from fliperama.world.sprites import Circle, Rectangle, Sprite
    from fliperama.world.state import Event
    from fliperama.world.terrain import Terrain
    from fliperama.world.timers import Timer
    from fliperama.world.vector import Vec3
    from fliperama.world.world import World
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "Action",
    "Ball",
    "BodyEntity",
    "Box",
    "Capsule",
    "Character",
    "CharacterEntity",
    "Circle",
    "Cone",
    "Contact",
    "Cylinder",
    "EmbeddedWorld",
    "Empty",
    "Entity",
    "Event",
    "Fixed",
    "Game",
    "GameError",
    "Group",
    "Highest",
    "Hinge",
    "Hit",
    "Image",
    "Input",
    "Joint",
    "Kinematic",
    "Label",
    "Loop",
    "Lowest",
    "Marker",
    "Material",
    "ModelFile",
    "Part",
    "Plane",
    "Player",
    "PointLight",
    "Rectangle",
    "Rigid",
    "RigidEntity",
    "Run",
    "Slider",
    "Sphere",
    "SpotLight",
    "Spring",
    "Sprite",
    "Static",
    "Terrain",
    "Timer",
    "Trigger",
    "UserError",
    "Vec3",
    "Vehicle",
    "VehicleEntity",
    "View",
    "World",
    "_",
    "app",
    "audio",
    "cli",
    "input",
    "mesh",
    "net",
    "physics",
    "render",
    "runs",
    "sim",
    "sounds",
    "store",
    "testing",
    "ui",
]
