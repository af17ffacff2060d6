"""Notices when OpenGL runs out of memory. Panda3D only logs it, and draws on with parts missing."""

import atexit
from functools import cache

from panda3d.core import MultiplexStream, Notify, StringStream, load_prc_file_data

from fliperama.errors import UserError


def check_every_call() -> None:
    """For displays opened from now on. Otherwise Panda3D asks for errors once a second."""
    load_prc_file_data("fliperama", "gl-check-errors true")


def check_driver_memory() -> None:
    """Raise `UserError` if memory has run out since the last call. The first begins to watch."""
    log = _copy_of_log()[0]
    if log.get_data_size():
        text = log.get_data()
        log.clear_data()
        if b"out of memory" in text:
            raise UserError("the graphics driver ran out of memory")


@cache
def _copy_of_log() -> tuple[StringStream, MultiplexStream]:
    """Panda3D keeps neither stream alive, so the cache does."""
    copy, both, notify = StringStream(), MultiplexStream(), Notify.ptr()
    usual = notify.get_ostream_ptr()
    both.add_ostream(usual)
    both.add_ostream(copy)
    notify.set_ostream_ptr(both, False)
    atexit.register(notify.set_ostream_ptr, usual, False)
    return copy, both
