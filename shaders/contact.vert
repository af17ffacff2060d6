// A soft patch of shade on the ground under each instance.
uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 i_place;
in vec4 i_shape;

out vec2 v_offset;

void main() {
    v_offset = sign(p3d_Vertex.xy);
    vec3 position = i_place.xyz + p3d_Vertex.xyz * vec3(abs(i_shape.xy), 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(position, 1.0);
}
