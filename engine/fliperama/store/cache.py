"""Arrays that are slow to make, kept between visits. Losing them costs only time."""

import hashlib
import io
import threading
import zlib
from collections.abc import Iterable, Mapping
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import numpy as np

from fliperama import assets, system
from fliperama.arrays import Array
from fliperama.errors import UserError, complain
from fliperama.files import make_folder, replace_file


class ArrayCache:
    """A disk cache of named numpy arrays.

    Its content is valid only while the release, the `packages`' files and `salt` are the same.
    """

    def __init__(self, name: str, packages: Iterable[str], salt: bytes = b"") -> None:
        self._path = system.cache_folder() / f"{name}.zip"
        digest = hashlib.sha256(assets.fingerprint(packages).encode() + salt)
        self._stamp = digest.hexdigest().encode()

    def load(self) -> dict[str, Array] | None:
        """The cached arrays, or None if they are missing, stale or damaged."""
        try:
            with ZipFile(self._path) as archive:
                if archive.comment != self._stamp:
                    return None
                # Read whole, so that the checksum has passed before numpy parses it.
                return {
                    name: np.load(io.BytesIO(archive.read(name))) for name in archive.namelist()
                }
        except (OSError, BadZipFile, zlib.error, ValueError, EOFError, RuntimeError):
            return None

    def store(self, arrays: Mapping[str, Array]) -> threading.Thread:
        """Write the arrays on a background thread, which the program waits for before it ends."""
        writer = threading.Thread(target=self._write, args=(arrays,), name="cache")
        writer.start()
        return writer

    def _write(self, arrays: Mapping[str, Array]) -> None:
        content = io.BytesIO()
        with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.comment = self._stamp
            for name, array in arrays.items():
                with archive.open(name, "w") as member:
                    np.save(member, array)
        try:
            make_folder(self._path.parent)
            replace_file(self._path, content.getvalue())
        except UserError as error:
            complain(f"{error} (it only makes the next start quicker)")
