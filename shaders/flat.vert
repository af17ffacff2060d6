// Flat vector art. Each shape's clear fringe is spread over one pixel to smooth its edge.
#include "posing.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 pixel;

out vec4 v_color;
out float v_solidity;

void main() {
    mat3x4 moved = joint();
    mat3 turn = instance_turn();
    vec3 position = turn * (p3d_Vertex * moved * i_shape.xyz) + i_place.xyz;
    vec3 spread = turn * (vec4(facing, 0.0) * moved * sign(i_shape.xyz));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(position + vec3(0.0, traits.w, 0.0), 1.0);
    vec2 across = (p3d_ModelViewProjectionMatrix * vec4(spread, 0.0)).xy / pixel.xy;
    across *= length(facing) / max(length(across), 1e-6);
    gl_Position.xy += across * pixel.xy * gl_Position.w;
    v_color = vec4(mix(color.rgb * i_tint.rgb, vec3(1.0), i_pose.w), color.a * i_tint.a);
    v_solidity = color.a;
}
