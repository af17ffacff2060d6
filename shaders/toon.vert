#include "posing.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
#include "ink.glsl"
uniform vec3 sun_direction;
uniform vec2 fog_range;
uniform vec4 lamp_color;  // alpha: how far the lamps are on
#ifdef SHADOWED
uniform mat4 sun_matrix;
uniform float shadow_texel;  // in world units

out vec3 v_shadow;
#endif

out vec4 v_color;    // alpha: glow
out vec3 v_normal;    // in the camera's space
out vec3 v_lighting;  // towards the sun, fog, flash

void main() {
    mat3x4 moved = joint();
    mat3 turn = instance_turn();
    vec3 position = turn * (p3d_Vertex * moved * i_shape.xyz) + i_place.xyz;
    vec3 normal = normalize(turn * (vec4(facing, 0.0) * moved / i_shape.xyz));
    vec4 seen = p3d_ModelViewMatrix * vec4(position, 1.0);
    vec3 body = dyed();
#ifdef INKED
    soak(seen, normal, body);
#endif
    gl_Position = p3d_ProjectionMatrix * seen;
    float lamp = max(0.0, -traits.z) * lamp_color.a;
    v_color = vec4(mix(body, lamp_color.rgb, lamp), max(traits.z, lamp));
#ifdef SHADOWED
    // Looking up a little off the surface keeps it from shading itself.
    v_shadow = (sun_matrix * vec4(position + normal * shadow_texel * 2.5, 1.0)).xyz * 0.5 + 0.5;
#endif
    v_normal = mat3(p3d_ModelViewMatrix) * normal;
    v_lighting = vec3(
        dot(normal, sun_direction), (-seen.z - fog_range.x) / (fog_range.y - fog_range.x), i_pose.w);
}
