// A rounded box from its distance field: panel, pill, border and soft shadow alike.
#ifdef PICTURE
uniform sampler2D picture;
#endif

in vec2 v_offset;
in vec2 v_uv;
in vec4 v_fill;
flat in vec3 v_shape;
flat in vec4 v_style;
flat in vec4 v_border;

out vec4 pixel_color;

void main() {
    vec2 beyond = abs(v_offset) - v_shape.xy + v_style.x;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - v_style.x;
    vec4 color = v_fill;
#ifdef PICTURE
    color += vec4(texture(picture, v_uv).rgb, 1.0) * v_shape.z * (1.0 - color.a);
#endif
    vec4 border = v_border * clamp(outside + v_style.y + 0.5, 0.0, 1.0);
    color = border + color * (1.0 - border.a);
    pixel_color = color * smoothstep(0.0, 1.0, 0.5 - outside * v_style.z) * v_style.w;
}
