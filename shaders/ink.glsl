// How wide an outline is, and what takes its place on a figure of a few pixels.
uniform vec3 pixel;  // one pixel in clip space (xy), and pixels a dp (z)
uniform vec4 ink;    // color, and width in dp

// In world units. Far away the line thins, or a distant crowd would be all ink.
const float WIDEST = 0.06;

float ink_width(vec4 seen) {
    float units_a_pixel = pixel.y * (p3d_ProjectionMatrix * seen).w / p3d_ProjectionMatrix[1][1];
    return min(max(ink.a * pixel.z, 1.0) * abs(units_a_pixel), WIDEST);
}

vec3 ink_color(vec3 body) {
    return ink.rgb + body * 0.12;
}

#ifdef INKED
uniform float thickness;  // the model's area on screen over its perimeter

// The body grows by the line's width, and darkens toward its edge by the share that
// the line would cover.
void soak(inout vec4 seen, vec3 normal, inout vec3 body) {
    float width = ink_width(seen);
    vec3 outward = mat3(p3d_ModelViewMatrix) * normal;
    float edge = 1.0 - abs(outward.z);
    seen.xyz += outward * width * 1.6;
    float share = width / (width + thickness * abs(i_shape.z));
    body = mix(body, ink_color(body), min(1.0, share * (0.3 + 3.2 * edge * edge + edge)));
}
#endif
