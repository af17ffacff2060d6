// A soft patch of shade on the ground under each instance.
uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 i_place;
in vec4 i_shape;

#ifdef PITCHED
uniform float floor_height;
#endif

out vec2 v_offset;

void main() {
    v_offset = sign(p3d_Vertex.xy);
    vec3 position = i_place.xyz + p3d_Vertex.xyz * vec3(abs(i_shape.xy), 1.0);
#ifdef PITCHED
    // What tumbles has no feet: its patch lies on the floor, and shrinks as it rises.
    float above = i_place.z - floor_height;
    float size = step(-0.01, above) / (1.0 + 0.15 * max(above - abs(i_shape.z), 0.0));
    position = vec3(mix(i_place.xy, position.xy, size), floor_height + p3d_Vertex.z);
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(position, 1.0);
}
