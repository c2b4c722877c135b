/* Portraits of a draft's towers, heroes and enemies. They are made from the JSON, so they also work
 * while the draft is invalid or being validated. */
#pragma once

#include "features/editor/document/document.h"
#include "ui/portrait_key.h"

/* Writes the portrait of the tower, hero or enemy that contains `path`. The path of a rank shows
 * the tower at that rank. */
void draft_portrait_write(Buffer *out, const Document *document, const FieldPath *path);

/* The same, with `option` in place of the value of `field`, which is a model or a color. */
void draft_portrait_write_option(Buffer *out, const Document *document, const FieldRef *field,
                                 const char *option);

/* Writes the portrait, if it has one, of item `key` of the list `list_key`, and returns its JSON.
 * Returns nullptr if there is no such item. */
const Json *draft_portrait_write_item(Buffer *out, const Document *document, const char *list_key,
                                      const char *key);

/* Writes the portrait of a hero that is not in the draft. */
void draft_portrait_write_hero(Buffer *out, const Appearance *appearance);

/* Storage for a pack with one tower and one enemy, of which only the appearance is set. */
typedef struct {
    Pack pack;
    TowerKind tower;
    EnemyKind enemy;
} DraftPortraitPack;

/* If the functions above wrote `key`, returns a pack in `storage` that has its subject, and changes
 * `key` to index that pack. Otherwise returns nullptr. */
const Pack *draft_portrait_get_pack(DraftPortraitPack *storage, PortraitKey *key);
