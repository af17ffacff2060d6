#include "posing.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec3 sun_direction;
uniform vec2 fog_range;

out vec4 v_colour;    // alpha: glow
out vec3 v_normal;    // in the camera's space
out vec3 v_lighting;  // towards the sun, fog, flash

void main() {
    mat3x4 moved = joint();
    mat3 turn = instance_turn();
    vec3 position = turn * (p3d_Vertex * moved * i_shape.xyz) + i_place.xyz;
    vec3 normal = normalize(turn * (vec4(facing, 0.0) * moved / i_shape.xyz));
    vec4 seen = p3d_ModelViewMatrix * vec4(position, 1.0);
    gl_Position = p3d_ProjectionMatrix * seen;
    v_colour = vec4(dyed(), traits.z);
    v_normal = mat3(p3d_ModelViewMatrix) * normal;
    v_lighting = vec3(
        dot(normal, sun_direction), smoothstep(fog_range.x, fog_range.y, -seen.z), i_pose.w);
}
