"""The vehicles that THALLISON drives or rides in."""

BUILDERS = ()
