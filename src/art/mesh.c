#include "art/mesh.h"

#include <stdlib.h>

void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    *mesh = (Mesh){};
}
