#include "sunlight.glsl"

in vec4 v_color;
in vec3 v_normal;
in vec3 v_lighting;

out vec4 pixel_color;

void main() {
    float sun = v_lighting.x;
    vec3 lit = v_color.rgb * mix(shade_color, sun_color, toon_bands(sun) * sunlit());
#ifndef RIMLESS
    lit += toon_rim(v_normal.z, sun);
#endif
    lit = mix(mix(lit, v_color.rgb, v_color.a), vec3(1.0), v_lighting.z);
    pixel_color = vec4(mix(lit, fog_color, smoothstep(0.0, 1.0, v_lighting.y)), 1.0);
}
