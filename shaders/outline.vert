// The back faces of the model, pushed out by the same number of pixels everywhere.
#include "placing.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
#include "ink.glsl"
uniform vec2 fog_range;
uniform vec3 fog_color;

in vec3 hull;

out vec4 v_color;

void main() {
    mat3x4 moved = joint();
    mat3 turn = instance_turn();
    vec3 position = placed(moved, turn).position;
    vec3 outward = mat3(p3d_ModelViewMatrix) * (turn * (vec4(hull, 0.0) * moved * i_shape.xyz));
    vec4 seen = p3d_ModelViewMatrix * vec4(position, 1.0);
    seen.xyz += outward / max(length(outward), 1e-6) * ink_width(seen) * traits.w;
    gl_Position = p3d_ProjectionMatrix * seen;
    vec3 line = ink_color(dyed());
    v_color = vec4(mix(line, fog_color, smoothstep(fog_range.x, fog_range.y, -seen.z)), 1.0);
}
