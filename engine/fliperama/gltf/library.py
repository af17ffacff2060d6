"""Files that have been read, for the viewer, replacements and a maker's game alike."""

from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

from fliperama.errors import UserError
from fliperama.gltf.asset import MOST_TRIANGLES, Asset, read_asset

_MOST_KEPT = 256

_read: OrderedDict[Path, tuple[Asset, object]] = OrderedDict()


def load_asset(path: Path, most_triangles: int = MOST_TRIANGLES) -> Asset:
    """A file is read again only if it, or a buffer or a texture of it, has been saved since."""
    known = _read.get(path)
    if known is None or known[1] != _stamps(known[0]):
        asset = read_asset(path, most_triangles=most_triangles)
        _read[path] = asset, _stamps(asset)
    _read.move_to_end(path)
    if len(_read) > _MOST_KEPT:
        _read.popitem(last=False)
    if _read[path][0].triangles > most_triangles:
        raise UserError(f"{path} is past the limit of {most_triangles:,} triangles")
    return _read[path][0]


def _stamps(asset: Asset) -> object:
    with suppress(OSError):
        return [(it.st_mtime_ns, it.st_size) for it in map(Path.stat, asset.files)]
    return None
