#ifdef FADING
uniform float least_solidity;
#endif

in vec4 v_colour;
in float v_solidity;

out vec4 pixel_colour;

void main() {
#ifdef FADING
    if (v_solidity < least_solidity) discard;
#endif
    pixel_colour = vec4(v_colour.rgb * v_colour.a, v_colour.a);
}
