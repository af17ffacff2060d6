// A solid with a material, or under lamps. CASTING is the same as the sun sees it.
#include "placing.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
#include "ink.glsl"
uniform vec2 fog_range;
uniform vec4 lamp_color;  // of a mesh's own lamps; alpha: how far they are on
#ifdef SHADOWED
uniform mat4 sun_matrix;
uniform float shadow_texel;  // in world units

out vec3 v_shadow;
#endif

out vec4 v_color;
out vec3 v_position;
out vec4 v_normal;  // in the world, and how far it faces the camera
out vec2 v_uv;
out vec3 v_mixes;   // glow, fog, flash

void main() {
    Vertex point = placed(joint(), instance_turn());
    vec4 seen = p3d_ModelViewMatrix * vec4(point.position, 1.0);
    vec3 body = dyed();
#ifdef INKED
    soak(seen, point.normal, body);
#endif
    gl_Position = p3d_ProjectionMatrix * seen;
    float lamp = max(0.0, -traits.z) * lamp_color.a;
    v_color = vec4(mix(body, lamp_color.rgb, lamp), color.a);
    v_position = point.position;
    v_normal = vec4(point.normal, (mat3(p3d_ModelViewMatrix) * point.normal).z);
    v_uv = point.uv;
    float fog = (-seen.z - fog_range.x) / (fog_range.y - fog_range.x);
    v_mixes = vec3(max(traits.z, lamp), fog, i_pose.w);
#ifdef SHADOWED
    // Looking up a little off the surface keeps it from shading itself.
    vec3 off = point.position + point.normal * shadow_texel * 2.5;
    v_shadow = (sun_matrix * vec4(off, 1.0)).xyz * 0.5 + 0.5;
#endif
}
