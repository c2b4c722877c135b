/* Formats the UsageStatistics of runs of `pack`. */
#pragma once

#include "base/json_write.h"
#include "cli/balance/usage_statistics.h"

/* Appends tables, each after a line break. */
void usage_report_write_text(const UsageStatistics *usage, const Pack *pack, Buffer *text);

/* Writes members of the object that is open in `json`. */
void usage_report_write_json(const UsageStatistics *usage, const Pack *pack, JsonWriter *json);
