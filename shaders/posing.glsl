// Places one vertex of one instance of a jointed model.

uniform sampler2D poses;  // a row a frame; across it, row 0 of every joint's matrix, then 1, then 2
uniform float stage_seconds;

in vec4 p3d_Vertex;
in vec3 facing;
in vec4 color;
in vec4 traits;  // joint, dye, glow (a lamp if negative), outline width (solids) or depth of the layer (flat art)

#ifdef SKINNED
in vec4 bones;
in vec4 weights;
#endif

in vec4 i_place;  // position, heading
in vec4 i_shape;  // scale, roll
in vec4 i_pose;   // frame, plays a second (or, BLENDED, another frame), its share, flash
in vec4 i_tint;   // color, then opacity (flat art) or pitch (PITCHED)

// Linear filtering blends neighbouring frames, and neighbouring joints for smooth bends.
mat3x4 bone_at(float bone, float frame) {
    vec2 uv = (vec2(bone, frame) + 0.5) / vec2(textureSize(poses, 0));
    return mat3x4(
        textureLod(poses, uv, 0.0),
        textureLod(poses, uv + vec2(1.0 / 3.0, 0.0), 0.0),
        textureLod(poses, uv + vec2(2.0 / 3.0, 0.0), 0.0));
}

mat3x4 joint_at(float frame) {
#ifdef SKINNED
    // The strongest come first. Software rendering leaves a loop early, but runs all of an `if`.
    mat3x4 sum = mat3x4(0.0);
    vec4 bone = bones, weight = weights;
    do {
        sum += bone_at(bone.x, frame) * weight.x;
        bone = bone.yzwx;
        weight = vec4(weight.yzw, 0.0);
    } while (weight.x > 0.0);
    return sum;
#else
    return bone_at(traits.x, frame);
#endif
}

mat3x4 joint() {
#if defined(STILL)
    return mat3x4(1.0);
#elif defined(BLENDED) && defined(SKINNED)
    mat3x4 sum = mat3x4(0.0);
    vec4 next = vec4(i_pose.x, 1.0 - i_pose.z, i_pose.yz);  // frames and their shares
    do {
        sum += joint_at(next.x) * next.y;
        next = vec4(next.zw, 0.0, 0.0);
    } while (next.y > 0.0);
    return sum;
#elif defined(BLENDED)
    if (i_pose.z == 0.0) return joint_at(i_pose.x);
    return joint_at(i_pose.x) * (1.0 - i_pose.z) + joint_at(i_pose.y) * i_pose.z;
#else
    float first = floor((i_pose.x + 0.5) / FRAMES_A_CLIP) * FRAMES_A_CLIP;
    float ahead = i_pose.x + fract(stage_seconds * i_pose.y) * (FRAMES_A_CLIP - 1.0) - first;
    return joint_at(first + ahead - (ahead > FRAMES_A_CLIP - 1.0 ? FRAMES_A_CLIP - 1.0 : 0.0));
#endif
}

mat3 instance_turn() {
#if defined(STILL)
    return mat3(1.0);
#elif defined(PITCHED)
    vec3 angles = vec3(i_place.w, i_shape.w, i_tint.a);
    vec3 c = cos(angles), s = sin(angles);
    return mat3(
        c.x * c.y + s.x * s.z * s.y, s.x * c.y - c.x * s.z * s.y, c.z * s.y,
        -s.x * c.z, c.x * c.z, s.z,
        s.x * s.z * c.y - c.x * s.y, -s.x * s.y - c.x * s.z * c.y, c.z * c.y);
#else
    vec2 c = cos(vec2(i_place.w, i_shape.w));
    vec2 s = sin(vec2(i_place.w, i_shape.w));
    return mat3(c.x * c.y, s.x * c.y, s.y, -s.x, c.x, 0.0, -c.x * s.y, -s.x * s.y, c.y);
#endif
}

vec3 dyed() {
    return color.rgb * mix(vec3(1.0), i_tint.rgb, traits.y);
}
