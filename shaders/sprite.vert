// A picture from an atlas on a quad that faces the camera.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 i_place;  // position, roll
in vec4 i_shape;  // size, how additive it is
in vec4 i_area;   // in the atlas: corner and size
in vec4 i_tint;

out vec2 v_uv;
out vec4 v_tint;

void main() {
    float c = cos(i_place.w), s = sin(i_place.w);
    vec4 seen = p3d_ModelViewMatrix * vec4(i_place.xyz, 1.0);
    seen.xy += mat2(c, s, -s, c) * ((p3d_Vertex.xy - 0.5) * i_shape.xy);
    gl_Position = p3d_ProjectionMatrix * seen;
    v_uv = i_area.xy + p3d_Vertex.xy * i_area.zw;
    // With premultiplied blending, light that covers nothing is simply added.
    v_tint = vec4(i_tint.rgb, 1.0 - i_shape.z) * i_tint.a;
}
