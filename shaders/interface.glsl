// Interface quads are given in window pixels from the top left.
uniform vec2 window_size;

in vec4 p3d_Vertex;
in vec4 i_rect;
in vec4 i_clip;  // left, top, right, bottom

vec4 in_clip_space(vec2 point) {
    return vec4((point / window_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// Clipping moves the corners, which costs nothing for each pixel.
vec2 place_corner(float margin) {
    vec2 corner = i_rect.xy - margin + p3d_Vertex.xy * (i_rect.zw + 2.0 * margin);
    corner = min(max(corner, i_clip.xy), i_clip.zw);
    gl_Position = in_clip_space(corner);
    return corner;
}

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}
