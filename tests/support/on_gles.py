"""A pytest plug-in under which `play` opens its games on OpenGL ES."""

from functools import partial

from fliperama.testing import playing

playing.Options = partial(playing.Options, gles=True)
