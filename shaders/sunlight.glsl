// The sun on a solid: its shadows, and the bands of toon light.
uniform vec3 sun_color;
uniform vec3 shade_color;
uniform vec3 rim_color;
uniform vec3 fog_color;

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

float toon_bands(float towards_light) {
    return 0.55 * smoothstep(-0.08, -0.02, towards_light)
        + 0.45 * smoothstep(0.42, 0.48, towards_light);
}

vec3 toon_rim(float towards_camera, float towards_sun) {
    // Only where the surface curves: a floor seen at a low angle is no rim.
    float curved = step(1e-4, fwidth(towards_camera));
    float edge = 1.0 - smoothstep(0.32, 0.40, towards_camera);
    return rim_color * curved * edge * smoothstep(0.0, 0.2, towards_sun);
}
