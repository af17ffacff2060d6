#include "interface.glsl"

in vec4 i_style;    // corner radius, border width, softness of the edge, opacity
in vec4 i_top;
in vec4 i_bottom;
in vec4 i_border;
in vec4 i_picture;  // its share, whether it spans the window; whether the fill runs sideways

out vec2 v_offset;
out vec2 v_uv;
out vec4 v_fill;
flat out vec3 v_shape;  // half size, picture's share
flat out vec4 v_style;
flat out vec4 v_border;

void main() {
    vec2 corner = place_corner(i_style.z / 2.0);
    vec2 within = (corner - i_rect.xy) / max(i_rect.zw, 1e-3);
    v_offset = corner - i_rect.xy - i_rect.zw / 2.0;
    v_uv = mix(within, corner / window_size, i_picture.y) * vec2(1.0, -1.0) + vec2(0.0, 1.0);
    v_fill = mix(premultiplied(i_top), premultiplied(i_bottom), mix(within.y, within.x, i_picture.z));
    v_shape = vec3(i_rect.zw / 2.0, i_picture.x);
    v_style = vec4(min(i_style.x, min(v_shape.x, v_shape.y)), i_style.y, 1.0 / i_style.z, i_style.w);
    v_border = premultiplied(i_border) * step(1e-3, i_style.y);
}
