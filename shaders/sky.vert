// A quad over the whole picture, at the far plane, so that it fills only what nothing covers.
uniform mat4 p3d_ViewMatrixInverse;
uniform mat4 p3d_ProjectionMatrixInverse;

in vec4 p3d_Vertex;

out vec3 v_ray;

void main() {
    vec2 corner = p3d_Vertex.xy * 2.0 - 1.0;
    v_ray = mat3(p3d_ViewMatrixInverse) * (p3d_ProjectionMatrixInverse * vec4(corner, 0.0, 1.0)).xyz;
    gl_Position = vec4(corner, 0.999999, 1.0);
}
