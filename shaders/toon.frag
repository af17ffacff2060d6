uniform vec3 sun_colour;
uniform vec3 shade_colour;
uniform vec3 rim_colour;
uniform vec3 fog_colour;

in vec4 v_colour;
in vec3 v_normal;
in vec3 v_lighting;

out vec4 pixel_colour;

void main() {
    float sun = v_lighting.x;
    float bands = 0.55 * smoothstep(-0.08, -0.02, sun) + 0.45 * smoothstep(0.42, 0.48, sun);
    vec3 lit = v_colour.rgb * mix(shade_colour, sun_colour, bands);
    // Only where the surface curves: a floor seen at a low angle is no rim.
    float curved = step(1e-4, fwidth(v_normal.z));
    float edge = (1.0 - smoothstep(0.32, 0.40, v_normal.z));
    lit += rim_colour * curved * edge * smoothstep(0.0, 0.2, sun);
    lit = mix(mix(lit, v_colour.rgb, v_colour.a), vec3(1.0), v_lighting.z);
    pixel_colour = vec4(mix(lit, fog_colour, v_lighting.y), 1.0);
}
