"""Every model, made by code: a package a title, one function a model."""
