uniform sampler2D picture;

in vec2 v_uv;
in vec4 v_light;

out vec4 pixel_color;

void main() {
    pixel_color = vec4(texture(picture, v_uv).rgb * v_light.a + v_light.rgb, 1.0);
}
