"""The sequencer: pure functions from a written score to a stereo loop."""
