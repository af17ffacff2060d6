// A tiled floor over a rectangle of the XZ plane, darker towards its edges.
uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 i_view;  // middle and size
in vec4 i_dusk;  // the color that the edges tend to, and how far they do
in vec4 i_tile;  // its side

out vec2 v_uv;
out vec4 v_light;  // what is added, and the share of the floor that is left

void main() {
    vec2 at = i_view.xy + p3d_Vertex.xy * i_view.zw;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at.x, 0.0, at.y, 1.0);
    v_uv = fract(i_view.xy / i_tile.x) + p3d_Vertex.xy * i_view.zw / i_tile.x;
    // Broad patches of light and shade hide the repeat.
    vec2 waves = sin(at / 310.0 + 1.7 * sin(at.yx / 470.0));
    float dusk = i_dusk.a * smoothstep(0.15, 0.78, length(p3d_Vertex.xy));
    v_light = vec4(i_dusk.rgb * dusk, (1.0 - dusk) * (1.04 + 0.13 * waves.x * waves.y));
}
