void surface(inout Surface s) {
    vec2 at = s.position.xy;
    float swell = sin(at.x * 1.3 + time + sin(at.y * 0.9)) * sin(at.y * 1.7 - time * 0.8);
    float shore = smoothstep(5.0, 3.0, length(at) + 0.2 * sin(time * 2.0));
    s.color = mix(vec3(0.1, 0.45, 0.85), vec3(0.3, 0.85, 0.85), shore);
    s.color = mix(s.color, vec3(1.0), smoothstep(0.8, 0.9, swell) * 0.7);
}
