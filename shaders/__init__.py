"""GLSL sources, one for desktop OpenGL and OpenGL ES alike."""
