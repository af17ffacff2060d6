uniform sampler2D picture;
#ifdef BLUR
uniform vec2 reach;
#endif

in vec2 v_uv;

out vec4 pixel_color;

vec3 at(vec2 offset) {
    return texture(picture, v_uv + offset).rgb;
}

void main() {
#ifdef BLUR
    // One pass of a Kawase blur: four filtered taps on the diagonals.
    vec2 other = vec2(reach.x, -reach.y);
    pixel_color = vec4((at(reach) + at(-reach) + at(other) + at(-other)) / 4.0, 1.0);
#else
    pixel_color = vec4(at(vec2(0.0)), 1.0);
#endif
}
