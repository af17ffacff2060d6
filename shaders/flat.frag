#ifdef FADING
uniform float least_solidity;
#endif

in vec4 v_color;
in float v_solidity;

out vec4 pixel_color;

void main() {
#ifdef FADING
    if (v_solidity < least_solidity) discard;
#endif
    pixel_color = vec4(v_color.rgb * v_color.a, v_color.a);
}
