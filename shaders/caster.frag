out vec4 pixel_color;

void main() {
    pixel_color = vec4(1.0);  // only the depth is kept
}
