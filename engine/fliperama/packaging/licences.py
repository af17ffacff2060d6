"""One text with the licence of everything that a build holds."""

import re
from collections.abc import Iterable
from email import message_from_bytes
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

from fliperama.packaging import sdl_library
from fliperama.packaging.project import Project

_LICENCE_FILE = re.compile(r"(^|/)(licen[cs]e|copying|notice|ofl)[^/]*$", re.IGNORECASE)
_RULE = "=" * 78

_INSIDE_PANDA3D = """\
Panda3D's wheel also brings these, under the licences named:
  Python                   PSF License 2.0          https://docs.python.org/3/license.html
  Bullet                   zlib                     https://github.com/bulletphysics/bullet3
  OpenAL Soft              LGPL 2.0 or later        https://openal-soft.org
  FreeType                 FreeType License         https://freetype.org
  HarfBuzz, libffi, expat  MIT
  OpenSSL                  Apache License 2.0       https://openssl.org
  Ogg, Vorbis, Opus        BSD 3-clause             https://xiph.org
  Eigen                    MPL 2.0                  https://eigen.tuxfamily.org
  zlib, libpng, libjpeg, libtiff, OpenEXR, squish, bzip2, xz: their own permissive licences
  SQLite                   public domain
  Cg runtime (not on ARM)  NVIDIA Cg Toolkit licence
Portions of this software are copyright The FreeType Project. All rights reserved.
OpenAL Soft lies in the plug-in p3openal_audio, a file of its own that may be replaced by one built
from Panda3D's source at https://github.com/panda3d/panda3d."""


def licences(project: Project, wheels: Iterable[Path]) -> str:
    own = [f"{project.name}\n\n{project.licence}"] * bool(project.licence)
    engine = metadata.distribution("fliperama").read_text("licenses/LICENSE")
    parts = [*own, f"Fliperama\n\n{engine}", _INSIDE_PANDA3D]
    return f"\n\n{_RULE}\n".join([*parts, *map(_of_wheel, wheels)])


def _of_wheel(wheel: Path) -> str:
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        about = next(name for name in names if name.endswith(".dist-info/METADATA"))
        fields = message_from_bytes(archive.read(about))
        files = [name for name in names if _LICENCE_FILE.search(name) and not name.endswith(".py")]
        if wheel.name.startswith(sdl_library.WHEEL_PREFIX):  # a build holds SDL2 alone
            notice = next(name for name in names if name.endswith("/SDL2/README-SDL.txt"))
            return f"SDL {fields['Version']}\n\n{archive.read(notice).decode().strip()}"
        texts = dict.fromkeys(archive.read(name).decode(errors="replace") for name in files)
    stated = fields.get("License-Expression") or fields.get("License", "")
    return "\n\n".join([f"{fields['Name']} {fields['Version']}", *(texts or [stated])])
