uniform sampler2D picture;

in vec2 v_uv;
flat in vec4 v_tint;
flat in float v_wash;

out vec4 pixel_color;

void main() {
    vec4 texel = texture(picture, v_uv, -0.4);  // the bias keeps shrunken figures sharp
    pixel_color = mix(texel, texel.aaaa, v_wash) * v_tint;
}
