// A disc, or a capsule between two points, in the XZ plane.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 pixel;

in vec4 p3d_Vertex;
in vec4 i_ends;
in vec4 i_form;   // radius, rim width, how deep the rim's glow reaches, share filled
in vec4 i_style;  // additive, hatched, softness
in vec4 i_fill;
in vec4 i_rim;

out vec2 v_offset;
out float v_stripe;
flat out vec4 v_form;
flat out vec3 v_style;  // half length, hatched, sharpness
flat out vec4 v_fill;
flat out vec4 v_rim;

void main() {
    vec2 span = i_ends.zw - i_ends.xy;
    float half_length = length(span) / 2.0;
    vec2 along = half_length > 0.0 ? span / (2.0 * half_length) : vec2(1.0, 0.0);
    v_offset = (p3d_Vertex.xy * 2.0 - 1.0) * vec2(half_length + i_form.x, i_form.x);
    vec2 at = i_ends.xy + span / 2.0 + along * v_offset.x + vec2(-along.y, along.x) * v_offset.y;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at.x, 0.0, at.y, 1.0);
    float units_a_pixel = pixel.x / p3d_ModelViewProjectionMatrix[0][0];
    v_stripe = (at.x + at.y) / 26.0;
    v_form = i_form;
    v_style = vec3(half_length, i_style.y, 1.0 / max(units_a_pixel, i_style.z));
    v_fill = vec4(i_fill.rgb, 1.0 - i_style.x) * i_fill.a;
    v_rim = vec4(i_rim.rgb, 1.0 - i_style.x) * i_rim.a;
}
