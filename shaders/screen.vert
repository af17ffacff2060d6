// A quad over the whole target.
in vec4 p3d_Vertex;

out vec2 v_uv;

void main() {
    v_uv = p3d_Vertex.xy;
    gl_Position = vec4(p3d_Vertex.xy * 2.0 - 1.0, 0.0, 1.0);
}
