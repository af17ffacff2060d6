"""The five worlds, as stretches of road to be laid end to end."""

from fliperama_models.squadx.worlds import bridge, city, desert, snow, volcano

LANDSCAPES = {
    "bridge": bridge.LANDSCAPE,
    "desert": desert.LANDSCAPE,
    "city": city.LANDSCAPE,
    "snow": snow.LANDSCAPE,
    "volcano": volcano.LANDSCAPE,
}
