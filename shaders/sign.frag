uniform sampler2D picture;
#ifdef OVER_SCENE
uniform sampler2D depths;
uniform vec2 window;
#endif

in vec2 v_uv;
flat in vec4 v_color;
flat in vec4 v_outline;
flat in float v_on_top;

out vec4 pixel_color;

void main() {
    vec2 texels = fwidth(v_uv) * vec2(textureSize(picture, 0));
    float field = max(1.5, 16.0 / (texels.x + texels.y));  // pixels that the distance field spans
    float inside = (texture(picture, v_uv).a - 0.5) * field + 0.5;
    vec4 letter = v_color * clamp(inside, 0.0, 1.0);
    float around = clamp(inside - 0.5 + field * 0.48, 0.0, 1.0);
    pixel_color = letter + v_outline * around * (1.0 - letter.a);
#ifdef OVER_SCENE
    // The scene's pixels are coarser, so a wall behind a slanting sign may seem to be before it.
    float nearest = gl_FragCoord.z - 2.0 * fwidth(gl_FragCoord.z);
    float solid = texture(depths, gl_FragCoord.xy / window).r;
    pixel_color *= max(v_on_top, step(nearest, solid));
#endif
}
