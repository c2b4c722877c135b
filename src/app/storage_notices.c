#include "app/storage_notices.h"

#include "base/i18n.h"

void storage_notice_show(View *view, const StoreEvent *event) {
    switch (event->kind) {
    case STORE_EVENT_QUARANTINED: view_show_error(view, MSG_FROM(event->corruption_message)); break;
    case STORE_EVENT_COPY_RESTORED:
        /* TRANSLATORS: {damage} is a whole sentence, such as "A saved run was damaged and has been
         * set aside." */
        view_show_error(view, MSG("{damage} The last good copy is in its place.",
                                  ARG_TEXT("damage", i18n_translate(event->corruption_message))));
        break;
    case STORE_EVENT_NEWER_VERSION:
        view_show_error(view, MSG("Some saved data comes from a newer version of Parapet and has "
                                  "been left as it is. Reload to get that version."));
        break;
    case STORE_EVENT_WRITE_FAILED:
        view_show_error(view, MSG("Parapet cannot save: this browser's storage is blocked or full. "
                                  "You can play on, but closing the tab may lose your progress."));
        break;
    case STORE_EVENT_READ_FAILED:
        view_show_error(view, MSG("Some saved data could not be read: this browser's storage is "
                                  "blocked or has lost it."));
        break;
    case STORE_EVENT_PACK_MISSING:
        view_show_error(view, MSG("That run was played with a pack that this browser no longer "
                                  "has. It opens again once the pack is back."));
        break;
    case STORE_EVENT_RUN_DIVERGED:
        view_show_error(view, MSG("That run plays differently in this version of Parapet, so it "
                                  "cannot be opened. It has been left as it is."));
        break;
    case STORE_EVENT_RUN_RECOVERED:
        view_show_error(view, MSG("The last good copy of that run is ready under Continue."));
        break;
    }
}
