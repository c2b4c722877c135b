/* Houses, turrets and roadside objects. Each prop stands on the local origin, faces +Z and fits in
 * one cell, unless stated otherwise. Lengths are in cells. */
#pragma once

#include "art/world/scenery_builder.h"

/* Lit at night and in snow. */
void prop_add_window(SceneryBuilder *builder, float x, float y, float z);

void prop_add_house(SceneryBuilder *builder, Color roof);

/* A `roof` of 0 gives battlements instead. Returns the height of the tip. */
float prop_add_turret(SceneryBuilder *builder, Color stone, Color roof, float radius, float height);

/* The pole starts at height `y`. */
void prop_add_flag(SceneryBuilder *builder, Color color, float y);

void prop_add_lantern(SceneryBuilder *builder, float height);

/* One cell long, along X. */
void prop_add_fence(SceneryBuilder *builder);

/* The deck is at the origin, `clearance` above the water. `road_links` is as in PlanCell. */
void prop_add_bridge(SceneryBuilder *builder, int32_t road_links, float clearance);

/* The portal that enemies come from, two cells wide. */
void prop_add_gate(SceneryBuilder *builder);

void prop_add_column(SceneryBuilder *builder, float height);
