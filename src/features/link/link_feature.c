#include "features/link/link_feature.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "features/common/feature_buttons.h"
#include "features/link/link_codec.h"
#include "features/link/link_opener.h"

typedef enum : int32_t {
    LINK_VERB_COPY,
    LINK_VERB_SAVE_FILE, /* `value` indexes the files. */
} LinkVerb;

typedef enum : uint8_t {
    SHARE_COMPRESSING,
    SHARE_READY,
    SHARE_COPIED,
    SHARE_COPY_FAILED,
    SHARE_COMPRESSION_FAILED,
    SHARE_TOO_LARGE,
} ShareState;

typedef struct {
    RequestQueue *requests;
    const char *label; /* nullptr for an unused element. */
    Text name;
    Buffer content;
    JobId job; /* Produces `content`. JOB_ID_NONE once that is complete. */
    bool is_save_pending;
} OfferedFile;

struct LinkFeature {
    LinkDependencies dependencies;
    const char *title, *description, *link_name;
    ShareState state;
    Buffer page_url;
    Buffer url; /* Empty unless the link is ready. */
    OfferedFile files[SHARE_FILE_COUNT_MAX];
    int32_t share_id; /* The tag of the current dialog's requests. */
};

/* ---- Files ---- */

static void save_file(OfferedFile *file) {
    file->is_save_pending = file->job != JOB_ID_NONE;
    if (file->is_save_pending) return;
    request_send(file->requests, &(Request){.service = SERVICE_SAVE_FILE,
                                            .text = file->name.text,
                                            .bytes = file->content.data,
                                            .length = file->content.length});
}

static void on_file_encoded(void *context, Buffer *output) {
    OfferedFile *file = context;
    file->job = JOB_ID_NONE;
    file->content = *output;
    *output = (Buffer){};
    if (file->is_save_pending) save_file(file);
}

static void offer_file(const LinkFeature *links, OfferedFile *file, const ShareFile *source) {
    *file = (OfferedFile){.requests = links->dependencies.requests,
                          .label = source->label,
                          .name = text_from_string(source->name)};
    if (!source->encoder) {
        buffer_append(&file->content, source->bytes, source->length);
        return;
    }
    file->job = job_queue_submit(links->dependencies.jobs, &(JobRequest){
                                                               .type = source->encoder,
                                                               .input = source->bytes,
                                                               .input_length = source->length,
                                                               .on_done = on_file_encoded,
                                                               .context = file,
                                                           });
}

static void clear_files(LinkFeature *links) {
    for (int32_t i = 0; i < SHARE_FILE_COUNT_MAX; i++) {
        job_queue_cancel(links->dependencies.jobs, &links->files[i].job);
        buffer_free(&links->files[i].content);
        links->files[i] = (OfferedFile){};
    }
}

/* ---- The link ---- */

static void on_page_url(void *context, int32_t, const Response *response) {
    LinkFeature *links = context;
    buffer_truncate(&links->page_url, 0);
    buffer_append(&links->page_url, response->bytes, response->length);
}

static void on_deflated(void *context, int32_t share_id, const Response *response) {
    LinkFeature *links = context;
    if (share_id != links->share_id) return;
    links->state = response->status ? SHARE_TOO_LARGE : SHARE_COMPRESSION_FAILED;
    /* Each byte takes more than one character. */
    if (!response->status || response->length > LINK_LENGTH_MAX) return;
    buffer_printf(&links->url, "%s#", buffer_get_string(&links->page_url));
    link_encode(&links->url, links->link_name, response->bytes, response->length);
    if (links->url.length <= LINK_LENGTH_MAX)
        links->state = SHARE_READY;
    else
        buffer_truncate(&links->url, 0);
}

void link_open_share_dialog(LinkFeature *links, const ShareOptions *options) {
    links->title = options->title;
    links->description = options->description;
    links->link_name = options->link_name;
    links->share_id++;
    links->state = options->length > LINK_PAYLOAD_BYTES_MAX ? SHARE_TOO_LARGE : SHARE_COMPRESSING;
    buffer_truncate(&links->url, 0);
    clear_files(links);
    for (int32_t i = 0; i < SHARE_FILE_COUNT_MAX; i++)
        if (options->files[i].label) offer_file(links, &links->files[i], &options->files[i]);
    view_open_dialog(links->dependencies.view, dialog_from_feature(FEATURE_LINK));
    if (links->state == SHARE_TOO_LARGE) return;

    RequestQueue *requests = links->dependencies.requests;
    request_send(
        requests,
        &(Request){.service = SERVICE_GET_PAGE_URL, .on_response = on_page_url, .context = links});
    request_send(requests, &(Request){.service = SERVICE_DEFLATE,
                                      .bytes = options->bytes,
                                      .length = options->length,
                                      .on_response = on_deflated,
                                      .context = links,
                                      .tag = links->share_id});
}

static void on_copied(void *context, int32_t share_id, const Response *response) {
    LinkFeature *links = context;
    if (share_id == links->share_id)
        links->state = response->status ? SHARE_COPIED : SHARE_COPY_FAILED;
}

static bool handle_action(void *self, const Action *action, const char *) {
    LinkFeature *links = self;
    if (action->kind != ACTION_FEATURE) return false;
    if (action->verb == LINK_VERB_SAVE_FILE && action->value >= 0 &&
        action->value < SHARE_FILE_COUNT_MAX && links->files[action->value].label)
        save_file(&links->files[action->value]);
    if (action->verb == LINK_VERB_COPY && links->url.length)
        request_send(links->dependencies.requests, &(Request){.service = SERVICE_COPY_TEXT,
                                                              .text = links->url.data,
                                                              .on_response = on_copied,
                                                              .context = links,
                                                              .tag = links->share_id});
    return true;
}

/* ---- Markup ---- */

static Text format_state(const LinkFeature *links) {
    switch (links->state) {
    case SHARE_COMPRESSING: return TR("Making the link…");
    case SHARE_READY: return TRN("{count} character", "{count} characters", links->url.length);
    case SHARE_COPIED: return TR("Copied.");
    case SHARE_COPY_FAILED:
        return TR("The browser would not copy it. Select the link and copy it yourself.");
    case SHARE_COMPRESSION_FAILED:
        return TR("The browser could not make a link. Send it as a file.");
    case SHARE_TOO_LARGE: break;
    }
    return TR("This is too large for a link of {limit} characters. Send it as a file.",
              ARG_NUMBER("limit", LINK_LENGTH_MAX));
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const LinkFeature *links = self;
    if (slot != UI_SLOT_DIALOG || !links->title) return;
    ui_begin_dialog(out, links->dependencies.view, i18n_translate(links->title), "share");
    html_append(out, "<div class='body stack'><p>%s</p>", i18n_translate(links->description));
    if (links->url.length) {
        html_append(out, "<div class=row><input readonly aria-label='%s' value='%s'>", _("Link"),
                    links->url.data);
        feature_write_button(out, _("Copy"),
                             links->state == SHARE_COPIED ? ICON("check") : ICON("copy"), "primary",
                             FEATURE_LINK, LINK_VERB_COPY, 0);
        html_append(out, "</div>");
    }
    html_append(out, "<p class=note role=status>%s</p></div><div class=row>",
                format_state(links).text);
    for (int32_t i = 0; i < SHARE_FILE_COUNT_MAX; i++)
        if (links->files[i].label)
            feature_write_button(out, i18n_translate(links->files[i].label), ICON("download"),
                                 nullptr, FEATURE_LINK, LINK_VERB_SAVE_FILE, i);
    html_append(out, "</div>");
    ui_end_dialog(out);
}

/* ---- Lifetime ---- */

LinkFeature *link_feature_new(LinkDependencies dependencies) {
    LinkFeature *links = NEW(LinkFeature, 1);
    links->dependencies = dependencies;
    return links;
}

static void destroy_feature(void *self) {
    LinkFeature *links = self;
    clear_files(links);
    buffer_free(&links->page_url);
    buffer_free(&links->url);
    free(links);
}

const FeatureHandlers LINK_HANDLERS = {
    .destroy = destroy_feature,
    .write_slot = write_slot,
    .handle_action = handle_action,
};
