// A picture from a sprite sheet, upright in the XZ plane.
uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 i_place;  // the anchor's x and z, roll, wash
in vec4 i_box;    // middle, from the anchor; size
in vec4 i_area;   // in the sheet: corner and size
in vec4 i_tint;   // premultiplied

out vec2 v_uv;
flat out vec4 v_tint;
flat out float v_wash;

void main() {
    float c = cos(i_place.z), s = sin(i_place.z);
    vec2 at = i_place.xy + mat2(c, s, -s, c) * (i_box.xy + (p3d_Vertex.xy - 0.5) * i_box.zw);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at.x, 0.0, at.y, 1.0);
    v_uv = i_area.xy + p3d_Vertex.xy * i_area.zw;
    v_tint = i_tint;
    v_wash = i_place.w;
}
