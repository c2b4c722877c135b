#include "base/i18n.h"

#include "base/message_catalog.h"

#include <inttypes.h>
#include <string.h>

static constexpr char CONTEXT_SEPARATOR = '\004';

static MessageCatalog active_catalog;

bool i18n_load_catalog(const void *bytes, size_t length) {
    return message_catalog_load(&active_catalog, bytes, length);
}

void i18n_unload_catalog(void) {
    message_catalog_free(&active_catalog);
}

/* Returns nullptr if the catalog has no translation. */
static const char *find_translation(const char *key, const char *plural_msgid, int64_t count) {
    if (!plural_msgid) return message_catalog_find(&active_catalog, key);
    uint64_t magnitude = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    return message_catalog_find_plural(&active_catalog, key, magnitude);
}

static const char *select_english_form(const char *msgid, const char *plural_msgid, int64_t count) {
    return plural_msgid && count != 1 && count != -1 ? plural_msgid : msgid;
}

const char *i18n_get_source_text(const char *msgid) {
    const char *separator = strchr(msgid, CONTEXT_SEPARATOR);
    return separator ? separator + 1 : msgid;
}

const char *i18n_translate_message(Message message) {
    /* The empty msgid is the key of the catalog's header. */
    if (!message.msgid || !*message.msgid) return message.msgid;
    const char *translation = find_translation(message.msgid, message.plural_msgid, message.count);
    if (translation) return translation;
    return select_english_form(i18n_get_source_text(message.msgid), message.plural_msgid,
                               message.count);
}

const char *i18n_translate(const char *msgid) {
    return i18n_translate_message((Message){.msgid = msgid});
}

const char *i18n_translate_in_context(const char *context, const char *msgid,
                                      const char *plural_msgid, int64_t count) {
    const char *translation = nullptr;
    if (active_catalog.message_count > 0) {
        Buffer key = {};
        buffer_printf(&key, "%s%c%s", context, CONTEXT_SEPARATOR, msgid);
        translation = find_translation(key.data, plural_msgid, count);
        buffer_free(&key);
    }
    return translation ? translation : select_english_form(msgid, plural_msgid, count);
}

typedef struct {
    Buffer *out;
    const Message *message;
    TextEscaper *escape; /* nullptr for plain text. */
} MessageWriter;

static void write_text(const MessageWriter *writer, const char *text, size_t length) {
    if (writer->escape)
        writer->escape(writer->out, text, length);
    else
        buffer_append(writer->out, text, length);
}

static void write_string(const MessageWriter *writer, const char *text) {
    write_text(writer, text, strlen(text));
}

static size_t measure_name(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
}

/* Placeholders and elements have separate namespaces. */
static const MessageArg *find_arg(const MessageArg *args, const char *name, size_t length,
                                  bool is_element) {
    for (const MessageArg *arg = args; arg->type != MESSAGE_ARG_END; arg++)
        if ((arg->type == MESSAGE_ARG_ELEMENT) == is_element &&
            strncmp(arg->name, name, length) == 0 && arg->name[length] == '\0')
            return arg;
    return nullptr;
}

static void write_arg(const MessageWriter *writer, const MessageArg *arg) {
    switch (arg->type) {
    case MESSAGE_ARG_TEXT: write_string(writer, arg->text); break;
    case MESSAGE_ARG_INT: write_string(writer, text_format("%" PRId64, arg->number).text); break;
    case MESSAGE_ARG_NUMBER: write_string(writer, locale_format_integer(arg->number).text); break;
    case MESSAGE_ARG_COMPACT: write_string(writer, locale_format_compact(arg->number).text); break;
    case MESSAGE_ARG_PERCENT: write_string(writer, locale_format_percent(arg->number).text); break;
    case MESSAGE_ARG_HTML:
        if (writer->escape) buffer_append_string(writer->out, arg->text);
        break;
    case MESSAGE_ARG_ELEMENT:
    case MESSAGE_ARG_END: break;
    }
}

/* `text` starts with '{'. Returns the bytes consumed, or 0 if it is not a known placeholder. */
static size_t write_placeholder(const MessageWriter *writer, const char *text) {
    const Message *message = writer->message;
    const char *name = text + 1;
    size_t length = measure_name(name);
    if (name[length] != '}') return 0;
    const MessageArg *implicit_args = MESSAGE_ARGS(ARG_NUMBER("count", message->count));
    const MessageArg *arg = find_arg(message->args, name, length, false);
    if (!arg && message->plural_msgid) arg = find_arg(implicit_args, name, length, false);
    if (!arg) return 0;
    write_arg(writer, arg);
    return length + strlen("{}");
}

/* `text` starts with '<'. Returns the bytes consumed, or 0 if it is not a known tag. */
static size_t write_tag(const MessageWriter *writer, const char *text) {
    static const MessageArg STANDARD_ELEMENTS[] = {
        {.type = MESSAGE_ARG_ELEMENT, .name = "b", .text = "b", .class_name = ""},
        {.type = MESSAGE_ARG_ELEMENT, .name = "small", .text = "small", .class_name = ""},
        {},
    };
    bool is_end_tag = text[1] == '/';
    const char *name = text + 1 + is_end_tag;
    size_t length = measure_name(name);
    if (name[length] != '>') return 0;
    const MessageArg *element = find_arg(writer->message->args, name, length, true);
    if (!element) element = find_arg(STANDARD_ELEMENTS, name, length, true);
    if (!element) return 0;
    if (writer->escape && (is_end_tag || !*element->class_name))
        buffer_printf(writer->out, "<%s%s>", is_end_tag ? "/" : "", element->text);
    else if (writer->escape)
        buffer_printf(writer->out, "<%s class='%s'>", element->text, element->class_name);
    return (size_t)(name - text) + length + 1;
}

static void write_message(const MessageWriter *writer) {
    const char *next = i18n_translate_message(*writer->message);
    for (;;) {
        size_t literal_length = strcspn(next, "{<");
        write_text(writer, next, literal_length);
        next += literal_length;
        if (!*next) return;
        size_t consumed = *next == '{' ? write_placeholder(writer, next) : write_tag(writer, next);
        if (consumed == 0) write_text(writer, next++, 1);
        next += consumed;
    }
}

void i18n_append_message(Buffer *out, Message message) {
    write_message(&(MessageWriter){out, &message, nullptr});
}

void i18n_append_message_html(Buffer *out, Message message, TextEscaper *escape) {
    write_message(&(MessageWriter){out, &message, escape});
}

Text i18n_format_message(Message message) {
    Buffer buffer = {};
    i18n_append_message(&buffer, message);
    return text_from_buffer(&buffer);
}
