uniform sampler2D picture;
#ifdef BLUR
uniform vec2 reach;
#endif
#ifdef BLOOM
uniform sampler2D halo;
#endif

in vec2 v_uv;

out vec4 pixel_color;

vec3 scene(vec2 uv) {
    vec4 texel = texture(picture, uv);
#if defined(GLOW_ONLY)
    return texel.rgb * (1.0 - texel.a);
#elif defined(BLOOM)
    return 1.0 - (1.0 - texel.rgb) * (1.0 - min(texture(halo, uv).rgb * (0.25 + 1.1 * texel.a), 1.0));
#else
    return texel.rgb;
#endif
}

#ifdef EFFECT
uniform float stage_seconds;
#define time stage_seconds
#define resolution vec2(textureSize(picture, 0))
#include "maker's effect"
#endif

void main() {
#if defined(BLUR)
    // One pass of a Kawase blur: four filtered taps on the diagonals.
    vec2 other = vec2(reach.x, -reach.y);
    vec3 sum = scene(v_uv + reach) + scene(v_uv - reach) + scene(v_uv + other) + scene(v_uv - other);
    pixel_color = vec4(sum / 4.0, 1.0);
#elif defined(EFFECT)
    pixel_color = vec4(effect(v_uv), 1.0);
#else
    pixel_color = vec4(scene(v_uv), 1.0);
#endif
}
