uniform vec4 ink;

in vec2 v_offset;

out vec4 pixel_color;

void main() {
    pixel_color = vec4(ink.rgb, 1.0) * 0.42 * (1.0 - smoothstep(0.5, 1.0, length(v_offset)));
}
