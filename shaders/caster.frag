out vec4 pixel_colour;

void main() {
    pixel_colour = vec4(1.0);  // only the depth is kept
}
