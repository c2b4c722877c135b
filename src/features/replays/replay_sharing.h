/* Offers a run as a link, a script and a save. */
#pragma once

#include "features/link/link_feature.h"
#include "run/record.h"

/* Opens the share dialog for `record`, which is not retained. */
void replay_share_record(LinkFeature *links, const Record *record);
