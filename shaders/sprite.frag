uniform sampler2D picture;

in vec2 v_uv;
in vec4 v_tint;

out vec4 pixel_color;

void main() {
    pixel_color = texture(picture, v_uv) * v_tint;
}
