#include "base/random.h"

constexpr uint64_t GOLDEN_GAMMA = 0x9e3779b97f4a7c15;

static uint64_t mix_bits(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

Random random_make(uint64_t seed, uint64_t stream) {
    return (Random){mix_bits(mix_bits(seed + GOLDEN_GAMMA) ^ stream)};
}

uint32_t random_next(Random *random) {
    random->state += GOLDEN_GAMMA;
    return (uint32_t)(mix_bits(random->state) >> 32);
}

int32_t random_next_below(Random *random, int32_t limit) {
    return (int32_t)(((uint64_t)random_next(random) * (uint64_t)limit) >> 32);
}

float random_next_float(Random *random, float low, float high) {
    return low + (high - low) * (float)(random_next(random) >> 8) / (float)(1 << 24);
}
