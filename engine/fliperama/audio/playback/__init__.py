"""The parts of the mixer: the device, the synthesis thread, and what plays each kind of sound."""
