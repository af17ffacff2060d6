uniform vec3 fog_color;
uniform vec4 zenith;      // color, and how bright the stars are
uniform vec4 disc;        // direction of the sun or moon, and its radius
uniform vec4 disc_color; // alpha: the strength of its halo

#ifdef PANORAMA
uniform sampler2D panorama;
#endif

in vec3 v_ray;

out vec4 pixel_color;

float star(vec3 ray) {
    vec2 place = ray.xy / (1.0 + ray.z) * 46.0;
    vec3 seed = fract(floor(place).xyx * vec3(0.1031, 0.1030, 0.0973));
    seed += dot(seed, seed.yxz + 33.33);
    vec3 chance = fract((seed.xxy + seed.yzz) * seed.zyx);
    float away = length(fract(place) - 0.2 - 0.6 * chance.xy);
    return step(0.6, chance.z) * (1.0 - smoothstep(0.0, 0.11 * chance.z, away));
}

void main() {
    vec3 ray = normalize(v_ray);
#ifdef PANORAMA
    vec2 uv = vec2(0.5 + atan(ray.x, ray.y) / 6.2831853, acos(ray.z) / 3.1415927);
    pixel_color = vec4(textureLod(panorama, uv, 0.0).rgb, 1.0);
    return;
#endif
    float low = 1.0 - clamp(ray.z, 0.0, 1.0);
    float risen = 1.0 - low * low * low * low;
    float above_haze = smoothstep(0.0, 0.05, ray.z);  // so that fog meets sky without a seam
    float away = distance(ray, disc.xyz);
    float halo = disc_color.a / (1.0 + away * away * 22.0);
    float body = 1.0 - smoothstep(disc.w - 0.004, disc.w, away);
    vec3 color = mix(fog_color, zenith.rgb, risen) + zenith.a * risen * star(ray);
    pixel_color = vec4(mix(color, disc_color.rgb, max(body, halo) * above_haze), 1.0);
}
