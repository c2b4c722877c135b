#include "defense/purchase_history.h"

#include "base/memory.h"

#include <string.h>

void purchase_history_free(PurchaseHistory *history) {
    free(history->items);
    free(history->sales);
    *history = (PurchaseHistory){};
}

void purchase_history_push(PurchaseHistory *history, Purchase purchase) {
    RESERVE(history->items, history->capacity, history->count + 1);
    history->items[history->count++] = purchase;
}

Purchase purchase_history_pop(PurchaseHistory *history) {
    if (purchase_history_peek_sale(history)) history->sale_count = 0;
    return history->items[--history->count];
}

void purchase_history_push_sale(PurchaseHistory *history, const Tower *tower, int64_t refund) {
    Sale sale = {.tower = *tower, .refund = refund};
    for (int32_t i = 0; i < history->count; i++) {
        if (history->items[i].tower_id != tower->id) {
            history->items[sale.purchase_count++] = history->items[i];
        } else {
            sale.removed_indices[sale.removed_count] = i;
            sale.removed[sale.removed_count++] = history->items[i];
        }
    }
    history->count = sale.purchase_count;
    if (history->sale_count == SALES_MAX)
        memmove(history->sales, history->sales + 1, (size_t)--history->sale_count * sizeof sale);
    RESERVE(history->sales, history->sale_capacity, history->sale_count + 1);
    history->sales[history->sale_count++] = sale;
}

const Sale *purchase_history_peek_sale(const PurchaseHistory *history) {
    if (history->sale_count == 0) return nullptr;
    const Sale *sale = &history->sales[history->sale_count - 1];
    return sale->purchase_count == history->count ? sale : nullptr;
}

Tower purchase_history_pop_sale(PurchaseHistory *history) {
    const Sale *sale = &history->sales[--history->sale_count];
    RESERVE(history->items, history->capacity, history->count + sale->removed_count);
    for (int32_t i = 0; i < sale->removed_count; i++) {
        Purchase *slot = &history->items[sale->removed_indices[i]];
        memmove(slot + 1, slot,
                (size_t)(history->count++ - sale->removed_indices[i]) * sizeof *slot);
        *slot = sale->removed[i];
    }
    return sale->tower;
}
