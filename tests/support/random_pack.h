/* Generates small valid packs that combine every rule of the simulation. */
#pragma once

#include "base/buffer.h"
#include "base/random.h"

/* Appends the JSON of a pack with one map and two heroes. Waves pay no score of their own. */
void random_pack_write(Buffer *json, Random *random);
