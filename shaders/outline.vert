// The back faces of the model, pushed out by the same number of pixels everywhere.
#include "placing.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec3 pixel;  // one pixel in clip space (xy), and pixels a dp (z)
uniform vec4 ink;    // color, and width in dp
uniform vec2 fog_range;
uniform vec3 fog_color;

in vec3 hull;

out vec4 v_color;

// In world units. Far away the line thins, or a distant crowd would be all ink.
const float WIDEST = 0.06;

void main() {
    mat3x4 moved = joint();
    mat3 turn = instance_turn();
    vec3 position = placed(moved, turn).position;
    vec3 outward = mat3(p3d_ModelViewMatrix) * (turn * (vec4(hull, 0.0) * moved * i_shape.xyz));
    vec4 seen = p3d_ModelViewMatrix * vec4(position, 1.0);
    float units_a_pixel = pixel.y * (p3d_ProjectionMatrix * seen).w / p3d_ProjectionMatrix[1][1];
    float width = min(max(ink.a * pixel.z, 1.0) * abs(units_a_pixel), WIDEST) * traits.w;
    seen.xyz += outward / max(length(outward), 1e-6) * width;
    gl_Position = p3d_ProjectionMatrix * seen;
    vec3 line = ink.rgb + dyed() * 0.12;
    v_color = vec4(mix(line, fog_color, smoothstep(fog_range.x, fog_range.y, -seen.z)), 1.0);
}
