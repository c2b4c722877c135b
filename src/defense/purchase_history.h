/* The undo stack: the purchases and sales made since the last simulated tick, oldest first. */
#pragma once

#include "defense/defense_types.h"

typedef struct {
    CommandKind kind; /* COMMAND_BUILD, COMMAND_UPGRADE, COMMAND_BUY or COMMAND_CLEAR. */
    int32_t tower_id; /* 0 for the last two. */
    int32_t choice; /* A branch, a ShopItem or an index into Map.obstacles; 0 for COMMAND_BUILD. */
    int64_t cost;
} Purchase;

/* A build and every upgrade. */
constexpr int32_t TOWER_PURCHASES_MAX = 1 + BRANCH_COUNT * RANK_MAX;

/* Beyond this many, the oldest sale becomes final. */
constexpr int32_t SALES_MAX = 256;

typedef struct {
    Tower tower;
    int64_t refund;
    int32_t purchase_count; /* PurchaseHistory.count just after the sale. */
    /* The tower's purchases, which the sale removed from these ascending indices. */
    Purchase removed[TOWER_PURCHASES_MAX];
    int32_t removed_indices[TOWER_PURCHASES_MAX];
    int32_t removed_count;
} Sale;

/* A zeroed PurchaseHistory is empty. */
typedef struct {
    Purchase *items;
    int32_t count, capacity;
    Sale *sales;
    int32_t sale_count, sale_capacity;
} PurchaseHistory;

void purchase_history_free(PurchaseHistory *history);
void purchase_history_push(PurchaseHistory *history, Purchase purchase);

/* Removes and returns the newest purchase, of which there must be one. If a sale is newer, all
 * sales become final. */
Purchase purchase_history_pop(PurchaseHistory *history);

/* Records the sale of `tower`, and moves its build and its upgrades into that record. */
void purchase_history_push_sale(PurchaseHistory *history, const Tower *tower, int64_t refund);

/* Returns the newest sale, or nullptr if there is none or a purchase is newer. */
const Sale *purchase_history_peek_sale(const PurchaseHistory *history);

/* Removes the result of purchase_history_peek_sale(), which must exist, and restores its tower's
 * purchases. Returns the tower as it was sold. */
Tower purchase_history_pop_sale(PurchaseHistory *history);

static inline void purchase_history_clear(PurchaseHistory *history) {
    history->count = history->sale_count = 0;
}
