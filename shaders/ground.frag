uniform sampler2D picture;

in vec2 v_uv;
in vec4 v_light;

out vec4 pixel_colour;

void main() {
    pixel_colour = vec4(texture(picture, v_uv).rgb * v_light.a + v_light.rgb, 1.0);
}
