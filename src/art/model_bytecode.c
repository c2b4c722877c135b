#include "art/model_bytecode.h"

#include "art/mesh_shapes.h"
#include "base/integer_math.h"

#include <assert.h>

constexpr float ARGUMENT_SCALE = 0.01f;

typedef struct {
    MeshBuilder geometry;
    RigidModel *model;
    int32_t part_index; /* The part that receives shapes. */
    int32_t ranks[2];
} ModelInterpreter;

/* Omitted arguments are 0. */
typedef struct {
    ModelOpcode opcode;
    int argument_count;
    ModelWord arguments[MODEL_ARGUMENTS_MAX];
    /* Converted from hundredths of a cell to cells, and from percentages to fractions. */
    float scaled_arguments[MODEL_ARGUMENTS_MAX];
} ModelInstruction;

static void run_block(ModelInterpreter *interpreter, const ModelWord *words);

static const ModelWord *decode_instruction(ModelInstruction *instruction, const ModelWord *words) {
    *instruction =
        (ModelInstruction){.opcode = (ModelOpcode)(*words & ((1 << MODEL_OPCODE_BITS) - 1)),
                           .argument_count = *words >> MODEL_OPCODE_BITS};
    assert(instruction->argument_count <= MODEL_ARGUMENTS_MAX);
    for (int i = 0; i < instruction->argument_count; i++) {
        instruction->arguments[i] = words[1 + i];
        instruction->scaled_arguments[i] = ARGUMENT_SCALE * (float)words[1 + i];
    }
    return words + 1 + instruction->argument_count;
}

static const ModelWord *skip_block(const ModelWord *words) {
    for (int depth = 1; depth > 0;) {
        ModelInstruction instruction;
        words = decode_instruction(&instruction, words);
        if (instruction.opcode <= MODEL_OP_PART)
            depth += instruction.opcode == MODEL_OP_END ? -1 : 1;
    }
    return words;
}

static Color resolve_color(const ModelInterpreter *interpreter, ModelWord palette_index) {
#define PALETTE_VALUE(name, value) (value),
    static const Color COLORS[] = {PALETTE(PALETTE_VALUE)};
    if (palette_index < PALETTE_INDEX_DARK) return COLORS[palette_index];
    float brightness = 1;
    if (palette_index == PALETTE_INDEX_DARK) brightness = 0.68f;
    if (palette_index == PALETTE_INDEX_PALE) brightness = 1.5f;
    return color_shade(interpreter->model->color, brightness);
}

/* Cloth is anchored at the local origin, and flutters more with distance from it. */
static void set_cloth_weights(MeshBuilder *geometry, int32_t first_vertex) {
    Vec3 anchor = mesh_builder_transform_point(geometry, (Vec3){0, 0, 0});
    for (Vertex *vertex = geometry->mesh->vertices + first_vertex;
         vertex < geometry->mesh->vertices + geometry->mesh->vertex_count; vertex++)
        vertex->motion =
            (uint8_t)min32((int32_t)(600 * vec3_length(vec3_sub(vertex->position, anchor))), 255);
}

static void add_outline_shape(MeshBuilder *geometry, const ModelInstruction *instruction) {
    Vec2 points[MODEL_ARGUMENTS_MAX / 2];
    int point_count = instruction->argument_count / 2;
    for (int i = 0; i < point_count; i++)
        points[i] = (Vec2){instruction->scaled_arguments[1 + 2 * i],
                           instruction->scaled_arguments[2 + 2 * i]};
    if (instruction->opcode == MODEL_OP_LATHE) {
        mesh_add_lathe(geometry, points, point_count, instruction->arguments[0]);
        return;
    }
    mesh_builder_translate(geometry, 0, 0, instruction->scaled_arguments[0] / 2);
    mesh_builder_rotate(geometry, AXIS_X, -90);
    mesh_add_extrusion(geometry, points, point_count, instruction->scaled_arguments[0], 0);
}

static void add_positioned_shape(MeshBuilder *geometry, const ModelInstruction *instruction) {
    const float *size = instruction->scaled_arguments + 3;
    const ModelWord *integers = instruction->arguments + 3;
    mesh_builder_translate(geometry, instruction->scaled_arguments[0],
                           instruction->scaled_arguments[1], instruction->scaled_arguments[2]);
    switch (instruction->opcode) {
    case MODEL_OP_BOX:
        mesh_add_tapered_box(geometry, size[0], size[1], size[2], size[3], 1 - size[4]);
        break;
    case MODEL_OP_ROOF: mesh_add_roof(geometry, size[0], size[1], size[2]); break;
    case MODEL_OP_CYLINDER:
        mesh_add_cylinder(geometry, size[0], size[1], size[2], integers[3], size[4]);
        break;
    case MODEL_OP_TORUS: mesh_add_torus(geometry, size[0], size[1], integers[2]); break;
    default:
        if (integers[2]) mesh_builder_scale(geometry, 1, size[2], size[3]);
        mesh_add_sphere(geometry, size[0], integers[1]);
    }
}

static void add_shape(MeshBuilder *geometry, const ModelInstruction *instruction) {
    const float *values = instruction->scaled_arguments;
    int32_t first_vertex = geometry->mesh->vertex_count;
    mesh_builder_push(geometry);
    if (instruction->opcode == MODEL_OP_ROD)
        mesh_add_rod(geometry, (Vec3){values[0], values[1], values[2]},
                     (Vec3){values[3], values[4], values[5]}, values[6], values[7],
                     instruction->arguments[8]);
    else if (instruction->opcode < MODEL_OP_ROD)
        add_outline_shape(geometry, instruction);
    else
        add_positioned_shape(geometry, instruction);
    mesh_builder_pop(geometry);
    if (geometry->state.surface == SURFACE_CLOTH) set_cloth_weights(geometry, first_vertex);
}

static void update_state(ModelInterpreter *interpreter, const ModelInstruction *instruction) {
    MeshBuilder *geometry = &interpreter->geometry;
    const float *values = instruction->scaled_arguments;
    switch (instruction->opcode) {
    case MODEL_OP_MOVE: mesh_builder_translate(geometry, values[0], values[1], values[2]); break;
    case MODEL_OP_ROTATE:
        mesh_builder_rotate(geometry, (Axis)instruction->arguments[0], instruction->arguments[1]);
        break;
    case MODEL_OP_SCALE: mesh_builder_scale(geometry, values[0], values[1], values[2]); break;
    case MODEL_OP_GROW: {
        float scale =
            1 + values[0] * (float)interpreter->ranks[0] + values[1] * (float)interpreter->ranks[1];
        mesh_builder_scale(geometry, scale, scale, scale);
        break;
    }
    case MODEL_OP_MATERIAL:
        mesh_builder_set_material(geometry, resolve_color(interpreter, instruction->arguments[1]),
                                  (Surface)instruction->arguments[0]);
        geometry->state.motion = geometry->state.surface == SURFACE_FOLIAGE ? 90 : 0;
        geometry->state.base_darkening = geometry->state.surface == SURFACE_FOLIAGE ? 0.34f : 0.2f;
        break;
    case MODEL_OP_PATTERN:
        mesh_builder_set_pattern(geometry, (ColorPattern)instruction->arguments[0],
                                 resolve_color(interpreter, instruction->arguments[1]));
        break;
    case MODEL_OP_SHADING:
        geometry->state.is_smooth = instruction->arguments[0];
        geometry->state.jitter = values[1];
        geometry->state.color_variation = values[2];
        break;
    default:
        interpreter->model->muzzle =
            mesh_builder_transform_point(geometry, (Vec3){values[0], values[1], values[2]});
    }
}

static void select_part(ModelInterpreter *interpreter, int32_t part_index) {
    interpreter->part_index = part_index;
    interpreter->geometry.mesh = &interpreter->model->parts[part_index].mesh;
}

/* A mirrored part moves as the mirror image of its counterpart, except that legs alternate. */
static void begin_part(ModelInterpreter *interpreter, const ModelInstruction *instruction) {
    MeshBuilder *geometry = &interpreter->geometry;
    RigidModel *model = interpreter->model;
    assert(model->part_count < RIGID_MODEL_PARTS_MAX);
    PartMotion motion = (PartMotion)instruction->arguments[0];
    Vec3 axis = vec3_normalize(geometry->state.axes[instruction->arguments[1]]);
    bool is_reversed = geometry->state.is_mirrored && motion == MOTION_SWING;
    model->parts[model->part_count] =
        (ModelPart){.parent = interpreter->part_index,
                    .motion = motion,
                    .pivot = mesh_builder_transform_point(geometry, (Vec3){0, 0, 0}),
                    .axis = is_reversed ? vec3_scale(axis, -1) : axis,
                    .amplitude = instruction->scaled_arguments[2],
                    .frequency = instruction->scaled_arguments[3],
                    .phase = instruction->scaled_arguments[4]};
    select_part(interpreter, model->part_count++);
}

/* Runs the `block` that `instruction` begins, as many times as that specifies. */
static void run_block_instruction(ModelInterpreter *interpreter,
                                  const ModelInstruction *instruction, const ModelWord *block) {
    MeshBuilder *geometry = &interpreter->geometry;
    int32_t part_index = interpreter->part_index;
    if (instruction->opcode == MODEL_OP_WHEN) {
        uint16_t rank_mask = (uint16_t)instruction->arguments[0];
        int32_t bit_index = 4 * interpreter->ranks[0] + interpreter->ranks[1];
        if (rank_mask >> bit_index & 1) run_block(interpreter, block);
        return;
    }
    mesh_builder_push(geometry);
    switch (instruction->opcode) {
    case MODEL_OP_RING:
        FOR_EACH_ROTATION(geometry, i, instruction->arguments[0]) run_block(interpreter, block);
        break;
    case MODEL_OP_MIRROR: FOR_EACH_MIRROR(geometry, i) run_block(interpreter, block); break;
    case MODEL_OP_REPEAT:
        for (int i = 0; i < instruction->arguments[0]; i++) run_block(interpreter, block);
        break;
    case MODEL_OP_PART:
        begin_part(interpreter, instruction);
        run_block(interpreter, block);
        select_part(interpreter, part_index);
        break;
    default:
        mesh_builder_translate(geometry, instruction->scaled_arguments[0],
                               instruction->scaled_arguments[1], instruction->scaled_arguments[2]);
        run_block(interpreter, block);
    }
    mesh_builder_pop(geometry);
}

static void run_block(ModelInterpreter *interpreter, const ModelWord *words) {
    ModelInstruction instruction;
    while (words = decode_instruction(&instruction, words), instruction.opcode != MODEL_OP_END) {
        if (instruction.opcode >= MODEL_OP_LATHE) {
            add_shape(&interpreter->geometry, &instruction);
        } else if (instruction.opcode >= MODEL_OP_MOVE) {
            update_state(interpreter, &instruction);
        } else {
            run_block_instruction(interpreter, &instruction, words);
            words = skip_block(words);
        }
    }
}

void model_bytecode_run(RigidModel *model, const ModelWord *bytecode, int32_t first_rank,
                        int32_t second_rank) {
    ModelInterpreter interpreter = {.model = model, .ranks = {first_rank, second_rank}};
    model->part_count = max32(model->part_count, 1);
    model->parts[0].parent = -1;
    mesh_builder_init(&interpreter.geometry, &model->parts[0].mesh, 1);
    run_block(&interpreter, bytecode);
}
