// A solid as the sun sees it, for the shadow map.
#include "posing.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;

void main() {
    vec3 position = instance_turn() * (p3d_Vertex * joint() * i_shape.xyz) + i_place.xyz;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(position, 1.0);
}
