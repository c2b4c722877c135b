/* Initializers for the rows of a SchemaField table. Only the *_schema.c files include this. */
#pragma once

#include "defense/load/pack_reader.h"

#include <stddef.h>

/* Where the value goes. Each table defines OWNER as the struct that it fills. */
#define AT(member) .offset = (int32_t)offsetof(OWNER, member)
#define UNSTORED .offset = NOT_STORED
#define COUNTED_BY(member) .count_offset = (int32_t)offsetof(OWNER, member)

#define AS_MASK(member) AT(member), .mask_size = (int32_t)sizeof(((OWNER *)nullptr)->member)

/* The row is valid only if the enum `key` has one of the choices in `mask`. */
#define ONLY_FOR(key, mask) .depends_on = (key), .choice_mask = (mask)

/* The kind of value, with its limits and its default. */
#define KEY .kind = FIELD_KEY, .required = true
#define STRING(max_length, fallback)                                                               \
    .kind = FIELD_STRING, .maximum = (max_length), .default_string = (fallback)
#define DISPLAY_NAME STRING(60, nullptr), .derived = true
#define DESCRIPTION STRING(400, "")
#define SCALED(unit, low, high, fallback)                                                          \
    .kind = FIELD_NUMBER, .scale = (unit), .minimum = (low), .maximum = (high),                    \
    .default_value = (fallback)
#define INTEGER(low, high, fallback) SCALED(1, low, high, fallback)
#define SECONDS(low_ticks, high_seconds, fallback_ticks)                                           \
    SCALED(DEFENSE_TICKS_PER_SECOND, low_ticks, (high_seconds) * DEFENSE_TICKS_PER_SECOND,         \
           fallback_ticks)
#define ZERO_OR_INTEGER(low, high) INTEGER(0, high, 0), .nonzero_minimum = (low)
#define BOOLEAN(fallback) .kind = FIELD_BOOLEAN, .default_value = (fallback)
#define ENUM(keys) .kind = FIELD_ENUM, .choices = (keys), .maximum = COUNT_OF(keys)
#define ENUM_STRING(keys) .kind = FIELD_ENUM_STRING, .choices = (keys), .maximum = COUNT_OF(keys)
#define OBJECT(object_schema) .kind = FIELD_OBJECT, .schema = &(object_schema)
#define ARRAY(low, high, ...)                                                                      \
    .kind = FIELD_ARRAY, .minimum = (low), .maximum = (high), .item = &(const SchemaField) {       \
        __VA_ARGS__                                                                                \
    }

/* For an ObjectSchema. */
#define FIELDS(table) .fields = (table), .field_count = COUNT_OF(table)

/* The first rows of every item of a keyed list. */
/* clang-format off */
#define KEYED_ITEM_FIELDS                                                                          \
    {"key", N_("Key"), N_("Its name in scripts and in this file."), AT(key), KEY},                 \
    {"like", N_("Like"),                                                                           \
     N_("Starts from a copy of an earlier one, or a built-in one as GAME/KEY."), UNSTORED,         \
     STRING(90, nullptr)},                                                                         \
    {"name", N_("Name"), N_("What players see. The key by default."), AT(name), DISPLAY_NAME},     \
    {"description", N_("Description"), N_("For its card."), AT(description), DESCRIPTION}
/* clang-format on */
