import struct
import sys
import zlib

import pytest
from PIL import Image

from fliperama.dev.gallery.panda_asset import PandaAsset
from fliperama.dev.gallery.studio import Framing
from fliperama.errors import UserError
from fliperama.gltf.asset import read_asset
from fliperama.gltf.replacements import Replacements
from tests.support.gltf_files import Sample, picture
from tests.support.program import ROOT, fliperama

# The driver is left less room than one texture needs, once Panda3D holds the pixels.
SHORT_OF_MEMORY = f"""\
import resource, sys, psutil
sys.path.insert(0, {str(ROOT)!r})
from fliperama.render.display import Display
draw = Display.draw
def cramped(display):
    room = psutil.Process().memory_info().vms + 200 * 2**20
    resource.setrlimit(resource.RLIMIT_AS, (room, resource.RLIM_INFINITY))
    draw(display)
Display.draw = cramped
import main
sys.exit(main.main())
"""


def claiming(side):
    """A PNG whose header says this size. It has too few pixels to be decoded."""
    png = picture((255, 0, 0))
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def model(path, png, textures, images=1):
    (path.parent / "skin.png").write_bytes(png)
    sample = Sample().textured("skin.png")
    sample.json |= {"textures": textures, "samplers": [{}] * len(textures)}
    sample.json["images"] *= images
    return sample.save(path)


@pytest.mark.parametrize(("side", "count"), [(8192, 2), (4096, 8)])
def test_all_textures_together_have_a_limit_that_is_read_from_the_headers(tmp_path, side, count):
    def with_images(count):
        textures = [{"source": n} for n in range(count)]
        return model(tmp_path / "m.gltf", claiming(side), textures, count)

    assert len(read_asset(with_images(count)).pictures) == count
    finished = fliperama("view", with_images(count + 1), "--screenshot", tmp_path / "a.png")
    assert (finished.returncode, finished.stderr.count("\n")) == (2, 1)
    assert "limit of 134,217,728 pixels in all its textures" in finished.stderr


def test_an_image_counts_once_for_each_sampler_because_each_loads_a_copy(tmp_path):
    textures = [{"source": 0, "sampler": n} for n in range(3)]
    with pytest.raises(UserError, match="in all its textures"):
        read_asset(model(tmp_path / "m.gltf", claiming(8192), textures))


def test_textures_that_are_alike_count_once_and_are_loaded_once(tmp_path):
    read_asset(model(tmp_path / "m.gltf", claiming(8192), [{"source": 0}] * 40))
    asset = read_asset(model(tmp_path / "m.gltf", picture((255, 0, 0)), [{"source": 0}] * 40))
    asset.json["materials"][0]["emissiveTexture"] = {"index": 39}
    loaded = PandaAsset(asset, Framing(*asset.bounds)).root.find_all_textures()
    assert [texture.get_x_size() for texture in loaded].count(16) == 1


def test_a_replacement_model_has_the_same_limit(tmp_path):
    (folder := tmp_path / "models/recife").mkdir(parents=True)
    model(folder / "a.glb", claiming(8192), [{"source": n} for n in range(3)], 3)
    replacements = Replacements(tmp_path)
    assert replacements.fingerprint("recife") == b""
    assert "in all its textures" in replacements.problems[0]


@pytest.mark.slow
def test_a_driver_that_runs_out_of_memory_fails_the_command(tmp_path):
    Image.new("RGB", (8192, 8192)).save(tmp_path / "big.png", compress_level=1)
    path = model(tmp_path / "m.gltf", (tmp_path / "big.png").read_bytes(), [{"source": 0}])
    call = "view", path, "--size", "64x64", "--screenshot", tmp_path / "a.png"
    finished = fliperama(*call, command=(sys.executable, "-c", SHORT_OF_MEMORY))
    assert finished.stderr.endswith("fliperama: the graphics driver ran out of memory\n")
    assert (finished.returncode, (tmp_path / "a.png").exists()) == (2, False)
