#include "interface.glsl"

in vec4 i_area;  // in the texture: the top left corner, then the way to the opposite one
in vec4 i_color;
in vec4 i_outline;
in vec4 i_style;  // pixels that the distance field spans, outline width, opacity, turn

out vec2 v_uv;
flat out vec4 v_color;
flat out vec4 v_outline;
flat out vec2 v_style;

void main() {
    vec2 corner = place_corner(0.0);
    v_uv = i_area.xy + (corner - i_rect.xy) / max(i_rect.zw, 1e-3) * i_area.zw;
#ifdef ICON
    vec2 middle = i_rect.xy + i_rect.zw / 2.0;
    float c = cos(i_style.w), s = sin(i_style.w);
    gl_Position = in_clip_space(middle + mat2(c, -s, s, c) * (corner - middle));
#endif
    v_color = premultiplied(i_color) * i_style.z;
    v_outline = premultiplied(i_outline) * i_style.z;
    v_style = i_style.xy;
}
