in vec2 v_offset;
in float v_stripe;
flat in vec4 v_form;
flat in vec3 v_style;
flat in vec4 v_fill;
flat in vec4 v_rim;

out vec4 pixel_color;

void main() {
    float away = length(vec2(max(abs(v_offset.x) - v_style.x, 0.0), v_offset.y));
    float depth = v_form.x - away;
    float filled = clamp((v_form.x * v_form.w - away) * v_style.z, 0.0, 1.0);
    float stripe = v_style.y * clamp(abs(fract(v_stripe) - 0.5) * 16.0 - 4.0, 0.0, 1.0);
    float glow = max(0.0, 1.0 - depth / v_form.z);
    vec4 inside = v_fill * (filled + v_style.y * 0.45 + stripe * 0.5) + v_rim * glow * glow * 0.55;
    float rim = clamp((v_form.y - depth) * v_style.z, 0.0, 1.0);
    pixel_color = mix(inside, v_rim, rim) * clamp(depth * v_style.z, 0.0, 1.0);
}
