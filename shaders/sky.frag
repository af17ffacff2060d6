uniform vec3 fog_colour;
uniform vec4 zenith;      // colour, and how bright the stars are
uniform vec4 disc;        // direction of the sun or moon, and its radius
uniform vec4 disc_colour; // alpha: the strength of its halo

in vec3 v_ray;

out vec4 pixel_colour;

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
    float low = 1.0 - clamp(ray.z, 0.0, 1.0);
    float risen = 1.0 - low * low * low * low;
    float above_haze = smoothstep(0.0, 0.05, ray.z);  // so that fog meets sky without a seam
    float away = distance(ray, disc.xyz);
    float halo = disc_colour.a / (1.0 + away * away * 22.0);
    float body = 1.0 - smoothstep(disc.w - 0.004, disc.w, away);
    vec3 colour = mix(fog_colour, zenith.rgb, risen) + zenith.a * risen * star(ray);
    pixel_colour = vec4(mix(colour, disc_colour.rgb, max(body, halo) * above_haze), 1.0);
}
