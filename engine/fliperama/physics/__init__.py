"""Planar rigid bodies and ragdolls, behind one small interface."""
