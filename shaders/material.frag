#include "sunlight.glsl"

uniform vec3 sun_direction;
uniform vec4 fliperama_emission;  // a color, and the share of the surface's own
uniform vec4 fliperama_finish;    // tiling, opacity, cut-out
#ifdef TEXTURED
uniform sampler2D fliperama_colors;
#endif
#ifdef GLOW_MAPPED
uniform sampler2D fliperama_glows;
#endif

in vec4 v_color;
in vec3 v_position;
in vec4 v_normal;
in vec2 v_uv;
in vec3 v_mixes;

out vec4 pixel_color;

struct Surface {
    vec3 color;
    float alpha;
    vec3 emission;
    vec3 normal;
    vec3 position;  // in the world
    vec2 uv;
};

#ifdef SURFACE
uniform float stage_seconds;
#define time stage_seconds
#include "maker's surface"
#undef time
#endif

#ifdef CHECKERED
uniform float square_side;

// Lighter and darker squares, averaged over the pixel so that far ones do not shimmer.
float checker() {
    vec2 square = v_position.xy / square_side + 0.5;
    vec2 span = fwidth(square) + 1e-3;
    vec2 before = abs(fract((square - 0.5 * span) * 0.5) - 0.5);
    vec2 after = abs(fract((square + 0.5 * span) * 0.5) - 0.5);
    vec2 side = 2.0 * (before - after) / span;
    return 0.97 + 0.04 * side.x * side.y;
}
#endif

float diffuse(float towards_light) {
#if defined(UNLIT)
    return 1.0;
#elif defined(SMOOTH)
    return smoothstep(-0.25, 0.95, towards_light);
#else
    return toon_bands(towards_light);
#endif
}

#ifdef LAMPS
uniform vec4 lamp_places[MOST_LAMPS];  // and 1 over the range, which is 0 after the last
uniform vec4 lamp_colors[MOST_LAMPS];  // and the cosine at which a spot starts to fade
uniform vec4 lamp_aims[MOST_LAMPS];    // and the cosine at which it ends

vec3 lamplight(vec3 normal) {
    vec3 total = vec3(0.0);
    for (int n = 0; n < MOST_LAMPS && lamp_places[n].w > 0.0; n++) {
        vec3 way = lamp_places[n].xyz - v_position;
        float far = length(way) + 1e-4;
        float left = max(0.0, 1.0 - far * lamp_places[n].w);
        float cone = smoothstep(lamp_aims[n].w, lamp_colors[n].w, dot(lamp_aims[n].xyz, -way) / far);
        float facing = 0.15 + 0.85 * smoothstep(-0.3, 0.5, dot(normal, way) / far);
        total += lamp_colors[n].rgb * (left * (0.6 + 0.9 * left) * cone * facing);
    }
    return total;
}
#endif

Surface painted() {
    vec4 paint = v_color;
#ifdef TEXTURED
    paint *= texture(fliperama_colors, v_uv);
#endif
#ifdef CHECKERED
    paint.rgb *= checker();
#endif
    vec3 emission = fliperama_emission.rgb + paint.rgb * fliperama_emission.a;
#ifdef GLOW_MAPPED
    emission *= texture(fliperama_glows, v_uv).rgb;
#endif
    vec3 normal = normalize(v_normal.xyz) * (gl_FrontFacing ? 1.0 : -1.0);
    Surface point = Surface(paint.rgb, paint.a * fliperama_finish.z, emission, normal, v_position, v_uv);
#ifdef SURFACE
    surface(point);
#endif
    return point;
}

void main() {
    Surface point = painted();
#ifdef CUTOUT
    if (point.alpha < fliperama_finish.w * fliperama_finish.z) discard;
#endif
#ifdef CASTING
#ifdef TRANSLUCENT
    // Some texels of the shadow map are left open, and its filter makes a paler shadow of that.
    vec2 texel = mod(floor(gl_FragCoord.xy), 2.0);
    if (point.alpha < 0.125 + 0.5 * abs(texel.x - texel.y) + 0.25 * texel.y) discard;
#endif
    pixel_color = vec4(1.0);
#else
    float sun = dot(point.normal, sun_direction);
#ifdef UNLIT
    vec3 light = mix(shade_color / max(sun_color, shade_color + 1e-4), vec3(1.0), sunlit());
#else
    vec3 light = mix(shade_color, sun_color, diffuse(sun) * sunlit());
#ifdef LAMPS
    light += lamplight(point.normal) * max(vec3(0.0), 1.25 - light);
#endif
#endif
    vec3 lit = point.color * light;
#if !defined(SMOOTH) && !defined(UNLIT) && !defined(RIMLESS)
    lit += toon_rim(v_normal.w, sun) * sun_color;
#endif
    lit = mix(lit, point.color, v_mixes.x);
    // What glows in its own color is not made paler by the light on it.
    lit = max(lit, point.emission) + 0.15 * min(lit, point.emission);
    float fog = smoothstep(0.0, 1.0, v_mixes.y);
    lit = mix(mix(lit, vec3(1.0), v_mixes.z), fog_color, fog);
#ifdef TRANSLUCENT
    pixel_color = vec4(lit, 1.0) * point.alpha;
#elif defined(BLOOMING)
    float glow = max(point.emission.r, max(point.emission.g, point.emission.b));
    pixel_color = vec4(lit, 1.0 - min(glow, 1.0) * (1.0 - fog));
#else
    pixel_color = vec4(lit, 1.0);
#endif
#endif
}
