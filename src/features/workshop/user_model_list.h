/* Every imported UserModel, whether it is in use or a draft. The list has the browser decode their
 * textures, and tells the scene and the portraits when they change.
 *
 * Memory model. The list owns its models; the slots and the draft only refer to them. Set `scene`
 * and `requests` and zero the rest for an empty list. */
#pragma once

#include "app/platform/request.h"
#include "features/workshop/user_model.h"
#include "scene/scene.h"

typedef struct {
    Scene *scene;
    RequestQueue *requests;
    CustomModel *first; /* Each is the `custom` of a UserModel. */
    uint32_t last_id;
    bool has_changed; /* Set it when a model in use changes; the next update publishes that. */
} UserModelList;

/* Declares the UserModel pointer `model`, and iterates it over `list`. */
#define FOR_EACH_USER_MODEL(model, list)                                                           \
    for (UserModel * (model) = (UserModel *)(list)->first; (model);                                \
         (model) = (UserModel *)(model)->custom.next)

/* Takes ownership of an imported `model`, and gives it an id. */
void user_model_list_add(UserModelList *list, UserModel *model);

/* Frees `model`, after making the scene drop its references to it. Accepts nullptr. */
void user_model_list_remove(UserModelList *list, UserModel *model);

void user_model_list_clear(UserModelList *list);

/* Returns nullptr if no model has `id`. */
UserModel *user_model_list_find(const UserModelList *list, uint32_t id);

/* Starts decoding the next texture of each model, marks as ready those that have none left, and
 * publishes any change. */
void user_model_list_update(UserModelList *list);
