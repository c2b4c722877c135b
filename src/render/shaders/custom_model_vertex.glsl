// Precedes mesh_vertex.glsl in CUSTOM_MODEL programs. The attributes are a GltfVertex.
layout(location = 5) in vec4 position_material;
layout(location = 6) in vec4 vertex_normal;
layout(location = 7) in vec4 vertex_color;
layout(location = 8) in vec4 vertex_uvs;
layout(location = 9) in vec4 bone_indices;
layout(location = 10) in vec4 bone_weights;
uniform highp sampler2D pose_table; // CustomModel.poses, at 3 texels for each entry.

out vec4 uvs, base_color;
flat out vec4 flat_uvs, emission_cutoff, layers_surface_sides, wrap_modes;

mat3x4 fetch_pose_entry(int index) {
    ivec2 texel = ivec2(index % BONE_POSES_PER_ROW * 3, index / BONE_POSES_PER_ROW);
    return mat3x4(texelFetch(pose_table, texel, 0), texelFetch(pose_table, texel + ivec2(1, 0), 0),
                  texelFetch(pose_table, texel + ivec2(2, 0), 0));
}

// Returns the position in model space for the animation frame that starts at entry `first_bone`,
// and writes the material outputs. The normal is zero if the mesh has none.
vec3 skin_vertex(int first_bone, out vec4 normal_surface) {
    mat3x4 pose = mat3x4(0), material = fetch_pose_entry(int(position_material.w));
    for (int i = 0; i < 4; i++)
        if (bone_weights[i] > 0.)
            pose += fetch_pose_entry(first_bone + int(bone_indices[i])) * bone_weights[i];
    flat_uvs = uvs = vertex_uvs;
    base_color = vertex_color;
    emission_cutoff = material[0];
    layers_surface_sides = material[1];
    wrap_modes = material[2];
    vec3 normal = vertex_normal.xyz;
    if (normal != vec3(0)) normal = normalize(inverse(mat3(pose)) * normal);
    normal_surface = vec4(normal, layers_surface_sides.z);
    return vec4(position_material.xyz, 1) * pose;
}
