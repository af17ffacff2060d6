uniform sampler2D picture;

in vec2 v_uv;
flat in vec4 v_color;
flat in vec4 v_outline;
flat in vec2 v_style;

out vec4 pixel_color;

void main() {
#ifdef ICON
    pixel_color = texture(picture, v_uv, -0.6) * v_color;  // the bias keeps small icons sharp
#else
    float inside = (texture(picture, v_uv).a - 0.5) * v_style.x + 0.5;
    vec4 letter = v_color * clamp(inside, 0.0, 1.0);
    pixel_color = letter + v_outline * clamp(inside + v_style.y, 0.0, 1.0) * (1.0 - letter.a);
#endif
}
