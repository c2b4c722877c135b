/* The notices that tell the player of storage errors and repairs. */
#pragma once

#include "app/storage/store.h"
#include "ui/view.h"

void storage_notice_show(View *view, const StoreEvent *event);
