"""Freezing a game with deploy-ng: what `fliperama build`, `make dist` and `make apk` share."""
