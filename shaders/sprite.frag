uniform sampler2D picture;

in vec2 v_uv;
in vec4 v_tint;

out vec4 pixel_colour;

void main() {
    pixel_colour = texture(picture, v_uv) * v_tint;
}
