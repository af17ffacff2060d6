// A vertex in the world, after its joints, its instance and any function of the maker's.
#include "posing.glsl"

#ifdef MAPPED
in vec2 texcoord;
uniform vec4 fliperama_finish;  // tiling, opacity, cut-out
#endif

struct Vertex {
    vec3 position;  // in the world
    vec3 normal;
    vec2 uv;
    vec3 local;     // in the model
    vec3 origin;    // the entity's position
};

#ifdef VERTEX
#define time stage_seconds
#include "maker's vertex"
#undef time
#endif

Vertex placed(mat3x4 moved, mat3 turn) {
    Vertex point;
    point.local = p3d_Vertex * moved;
    point.origin = i_place.xyz;
    point.position = turn * (point.local * i_shape.xyz) + i_place.xyz;
    point.normal = normalize(turn * (vec4(facing, 0.0) * moved / i_shape.xyz) + 1e-12);
#ifdef MAPPED
    point.uv = texcoord * fliperama_finish.xy;
#else
    point.uv = vec2(0.0);
#endif
#ifdef VERTEX
    vertex(point);
#endif
    return point;
}
