"""Draws the stage at its quality's resolution, then stretches it over the window.

Signs and the interface go on top at full resolution, which is why text stays sharp at any quality.
"""

from panda3d.core import NodePath, ShaderAttrib, Texture

from fliperama.render.bloom import Bloom
from fliperama.render.display import Display, Pixels
from fliperama.render.materials import default_uniforms
from fliperama.render.programs import Program
from fliperama.render.quality import Quality
from fliperama.render.shadows import ShadowMap, Sun
from fliperama.render.sign_overlay import SignOverlay
from fliperama.render.stage import Stage
from fliperama.render.target import RenderTarget, fullscreen_quad, overlay_root

# Each pass: how many dp one of its pixels covers, and how many of its pixels it smears.
_BLUR_PASSES = ((3, 0.5), (6, 1.0), (6, 1.5), (6, 2.5))


class Compositor:
    """Puts the scene, its signs and the interface together in a display."""

    def __init__(self, display: Display) -> None:
        self._display = display
        # The window's regions are drawn in the order in which they are made.
        self._scene_quad = fullscreen_quad(display, self._layer(), Program.COPY)
        self._signs = SignOverlay(display)
        self.overlay = self._layer()
        """The parent for all that is drawn over the scene."""
        self._depths: Texture | None = None
        self._targets: list[RenderTarget] = []
        self._built_for: object = None
        self._shown: object = None
        self._finished_for: object = None
        self._bloom: Bloom | None = None
        self._sun: Sun | None = None
        self._shadows: ShadowMap | None = None

    @property
    def blurred(self) -> Texture | None:
        """The blurred scene that shows through panels, or None if the quality has no blur."""
        return self._targets[-1].texture if len(self._targets) > 1 else None

    def show(self, stage: Stage, quality: Quality, density: float) -> None:
        """Choose the stage and quality to draw. Call it every frame: only a change costs."""
        sun = stage.sun if quality.sun_shadows else None
        blooms = quality.bloom and stage.glows
        stage.build(light_models=quality.light_models, sun_shadows=sun is not None, bloom=blooms)
        # Flat art smooths its own edges, and four samples would cost it 30 MB.
        multisamples = quality.multisamples if stage.has_solids else 0
        if self._built_for != (wanted := (self._display.size, quality, multisamples, density)):
            self._built_for, self._shown = wanted, None
            self._build(quality, multisamples, density)
        if sun is not self._sun:
            if self._shadows is not None:
                self._shadows.close()
            self._sun = sun
            self._shadows = ShadowMap(self._display, stage.root, sun) if sun else None
        if self._shown != (stage, stage.camera, stage.light):
            self._shown = stage, stage.camera, stage.light
            self._targets[0].show(stage, density * quality.scene_scale)
            self._signs.show(stage, self._depths)
        if self._finished_for != (finish := (wanted, blooms, stage.effect, stage.effect and stage)):
            self._finished_for = finish
            self._finish(stage, density, blooms=blooms)
        if stage.effect:  # it takes the stage's time and a maker's uniforms
            inputs = stage.root.get_attrib(ShaderAttrib)
            self._scene_quad.get_parent().set_attrib(inputs)
        stage.cull()

    def _finish(self, stage: Stage, density: float, *, blooms: bool) -> None:
        display, quad = self._display, self._scene_quad
        if self._bloom:
            self._bloom.close()
        self._bloom = Bloom(display, self._targets[0].texture, density) if blooms else None
        if self._bloom:
            quad.set_shader_input("halo", self._bloom.texture)
        codes = (stage.effect,) if stage.effect else ()
        default_uniforms(codes, stage.root)
        quad.set_shader(display.shader(Program.COPY, *["BLOOM"] * blooms, codes=codes))
        quad.get_parent().clear_attrib(ShaderAttrib)

    def _layer(self) -> NodePath:
        root = overlay_root()
        self._display.output.make_display_region().set_camera(root.find("camera"))
        return root

    def _build(self, quality: Quality, multisamples: int, density: float) -> None:
        for target in self._targets:
            target.close()
        display = self._display

        def scaled(factor: float) -> Pixels:
            return round(display.size[0] * factor), round(display.size[1] * factor)

        size = scaled(quality.scene_scale)
        self._targets = [RenderTarget(display, size, 0, depth=True, multisamples=multisamples)]
        self._scene_quad.set_shader_input("picture", self._targets[0].texture)
        self._depths = self._targets[0].keep_depths() if quality.scene_scale < 1 else None
        for order, (coarseness, reach) in enumerate(_BLUR_PASSES if quality.blur else (), 1):
            target = RenderTarget(display, scaled(1 / (coarseness * density)), order, depth=False)
            target.blur(self._targets[-1].texture, reach)
            self._targets.append(target)
