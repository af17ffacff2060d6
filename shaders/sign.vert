// A glyph that stands in the world.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec2 fog_range;

in vec4 p3d_Vertex;
in vec4 i_rect;   // from the sign's middle, with y downward
in vec4 i_area;
in vec4 i_place;  // position, heading
in vec4 i_color;
in vec4 i_outline;
in vec4 i_style;  // whether it turns to the camera, and whether it shows through solids

out vec2 v_uv;
flat out vec4 v_color;
flat out vec4 v_outline;
flat out float v_on_top;

void main() {
    vec2 corner = (i_rect.xy + p3d_Vertex.xy * i_rect.zw) * vec2(1.0, -1.0);
    vec3 upright = vec3(cos(i_place.w) * corner.x, sin(i_place.w) * corner.x, corner.y);
    vec4 seen = p3d_ModelViewMatrix * vec4(i_place.xyz + upright * (1.0 - i_style.x), 1.0);
    seen.xy += corner * i_style.x;
    gl_Position = p3d_ProjectionMatrix * seen;
    v_uv = i_area.xy + p3d_Vertex.xy * i_area.zw;
    v_on_top = i_style.y;
    float clear = 1.0 - smoothstep(fog_range.x, fog_range.y, -seen.z);
    v_color = vec4(i_color.rgb, 1.0) * i_color.a * clear;
    v_outline = vec4(i_outline.rgb, 1.0) * i_outline.a * i_color.a * clear;
}
