void vertex(inout Vertex v) {
    v.position.x += 0.15 * v.position.z * sin(time * 2.0 + v.origin.x + v.origin.y);
}
