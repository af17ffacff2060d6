in vec4 v_color;

out vec4 pixel_color;

void main() {
    pixel_color = v_color;
}
