in vec4 v_colour;

out vec4 pixel_colour;

void main() {
    pixel_colour = v_colour;
}
