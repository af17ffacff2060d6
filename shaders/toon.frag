uniform vec3 sun_color;
uniform vec3 shade_color;
uniform vec3 rim_color;
uniform vec3 fog_color;

in vec4 v_color;
in vec3 v_normal;
in vec3 v_lighting;

out vec4 pixel_color;

#ifdef SHADOWED
uniform sampler2DShadow shadow_map;

in vec3 v_shadow;

float sunlit() {
    vec3 near = vec3(vec2(0.4, 1.2) / float(textureSize(shadow_map, 0).x), 0.0);
    vec3 across = vec3(near.y, -near.x, 0.0);
    vec3 at = v_shadow - vec3(0.0, 0.0, 1e-4);
    float lit = texture(shadow_map, at + near) + texture(shadow_map, at - near)
        + texture(shadow_map, at + across) + texture(shadow_map, at - across);
    vec2 out_from_middle = abs(v_shadow.xy - 0.5);
    return mix(lit / 4.0, 1.0, smoothstep(0.42, 0.5, max(out_from_middle.x, out_from_middle.y)));
}
#else
float sunlit() {
    return 1.0;
}
#endif

#ifdef CHECKERED
in vec2 v_square;

// Lighter and darker squares, averaged over the pixel so that far ones do not shimmer.
float checker() {
    vec2 span = fwidth(v_square) + 1e-3;
    vec2 before = abs(fract((v_square - 0.5 * span) * 0.5) - 0.5);
    vec2 after = abs(fract((v_square + 0.5 * span) * 0.5) - 0.5);
    vec2 side = 2.0 * (before - after) / span;
    return 0.97 + 0.04 * side.x * side.y;
}
#endif

void main() {
    float sun = v_lighting.x;
    float bands = 0.55 * smoothstep(-0.08, -0.02, sun) + 0.45 * smoothstep(0.42, 0.48, sun);
    vec3 lit = v_color.rgb * mix(shade_color, sun_color, bands * sunlit());
#ifdef CHECKERED
    lit *= checker();
#endif
#ifndef RIMLESS
    // Only where the surface curves: a floor seen at a low angle is no rim.
    float curved = step(1e-4, fwidth(v_normal.z));
    float edge = (1.0 - smoothstep(0.32, 0.40, v_normal.z));
    lit += rim_color * curved * edge * smoothstep(0.0, 0.2, sun);
#endif
    lit = mix(mix(lit, v_color.rgb, v_color.a), vec3(1.0), v_lighting.z);
    pixel_color = vec4(mix(lit, fog_color, smoothstep(0.0, 1.0, v_lighting.y)), 1.0);
}
