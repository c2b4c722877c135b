/* Translatable messages, by GNU gettext's conventions: the English text in the source is the key
 * into a catalog. docs/translating.md describes extraction and the checks.
 *
 * Memory: the process has one catalog, which i18n_load_catalog() copies and which is loaded once at
 * startup. Without one, as in the command-line tool, every message is English. A `const char *`
 * result points into the catalog or at the source literal. A Message borrows its arguments and is
 * valid only within the full expression that creates it: pass it down, and never store it.
 *
 *     ui_write_stat(out, _("Score"), ...);                     plain
 *     C_("button", "Back")                                     with a context
 *     static const char *const NAMES[] = {N_("Easy"), ...};    marked here...
 *     i18n_translate(NAMES[i])                                 ...and translated on display
 *     TR("Win {map} first", ARG_TEXT("map", name)).text        with arguments, as a Text
 *     TRN("{count} life", "{count} lives", lives).text         with plural forms
 *     html_append_message(out, MSG("<b>{damage}</b> damage", ARG_COMPACT("damage", damage)));
 *
 * A message is one whole sentence or label, written as a string literal in the macro call. A
 * comment that starts with "TRANSLATORS:" is copied into the PO file for the next message. Never
 * store a translation, hash it or compare it.
 *
 * Syntax of a message:
 * - {name} is replaced by the argument of that name, which matches [a-z][a-z0-9_]*. Any other
 *   brace is literal, and so is '%'. Argument values are never parsed.
 * - <b>...</b> and <small>...</small> mark up part of a sentence, as does <name>...</name> when an
 *   ARG_ELEMENT has that name. Plain-text output drops these tags. Any other '<' is literal. */
#pragma once

#include "base/buffer.h"
#include "base/locale_format.h"
#include "base/text.h"

#include <stdint.h>

/* Messages without arguments. */

/* Returns the translation of `msgid`, or its English text. `msgid` was marked with N_() or NC_().
 * nullptr and "" are returned unchanged. */
const char *i18n_translate(const char *msgid);

/* Returns the English text of a marked `msgid`, without its context. */
const char *i18n_get_source_text(const char *msgid);

/* Returns the translation of a string that is not a literal in the source, such as a name in a
 * built-in pack, or `msgid` itself. With a `plural_msgid`, returns the form for `count`. */
const char *i18n_translate_in_context(const char *context, const char *msgid,
                                      const char *plural_msgid, int64_t count);

/* Mark a string in a static table. The result of NC_() holds its context, so it must pass through
 * i18n_translate() before any display, also in the command-line tool. */
#define N_(msgid) msgid
#define NC_(context, msgid) context "\004" msgid

// NOLINTNEXTLINE(bugprone-reserved-identifier): gettext's conventional name.
#define _(msgid) i18n_translate("" msgid)
#define C_(context, msgid) i18n_translate(NC_(context, msgid))

/* Messages with arguments. */

typedef enum : uint8_t {
    MESSAGE_ARG_END,
    MESSAGE_ARG_TEXT,
    MESSAGE_ARG_INT,
    MESSAGE_ARG_NUMBER,
    MESSAGE_ARG_COMPACT,
    MESSAGE_ARG_PERCENT,
    MESSAGE_ARG_HTML,
    MESSAGE_ARG_ELEMENT,
} MessageArgType;

typedef struct {
    MessageArgType type;
    const char *name;
    const char *text;       /* A text value, markup, or an element's tag name. */
    const char *class_name; /* Of an element. */
    int64_t number;
} MessageArg;

#define MESSAGE_ARG(arg_type, arg_name, ...)                                                       \
    ((MessageArg){.type = (arg_type), .name = "" arg_name, __VA_ARGS__})

/* Any string, including a player's or a pack's. HTML output escapes it. */
#define ARG_TEXT(name, value) MESSAGE_ARG(MESSAGE_ARG_TEXT, name, .text = (value))
/* Digits without grouping, as %d: an index, a line number, a coordinate, a round. */
#define ARG_INT(name, value) MESSAGE_ARG(MESSAGE_ARG_INT, name, .number = (int64_t)(value))
/* As locale_format_integer(): "1,234,567". */
#define ARG_NUMBER(name, value) MESSAGE_ARG(MESSAGE_ARG_NUMBER, name, .number = (int64_t)(value))
/* As locale_format_compact(): "1.23M". */
#define ARG_COMPACT(name, value) MESSAGE_ARG(MESSAGE_ARG_COMPACT, name, .number = (int64_t)(value))
/* As locale_format_percent(): "40%". The message has no percent sign of its own. */
#define ARG_PERCENT(name, value) MESSAGE_ARG(MESSAGE_ARG_PERCENT, name, .number = (int64_t)(value))
/* Markup that the HTML builder produced, such as an icon or a price. Plain text omits it. */
#define ARG_HTML(name, markup) MESSAGE_ARG(MESSAGE_ARG_HTML, name, .text = (markup))
/* Defines <name>...</name> as the element <tag class='classes'>. All three are literals:
 *     MSG("Press <key>{key_name}</key>", ARG_ELEMENT("key", "b", "keycap"), ARG_TEXT(...)) */
#define ARG_ELEMENT(name, tag, classes)                                                            \
    MESSAGE_ARG(MESSAGE_ARG_ELEMENT, name, .text = "" tag, .class_name = "" classes)

/* A message and its arguments, not yet translated. */
typedef struct {
    const char *msgid;        /* With its context, as NC_() writes it. */
    const char *plural_msgid; /* nullptr unless the message has plural forms. */
    int64_t count;            /* Selects the plural form. */
    const MessageArg *args;   /* Ends with MESSAGE_ARG_END. */
} Message;

#define MESSAGE_ARGS(...) ((const MessageArg[]){__VA_ARGS__ __VA_OPT__(, ){}})

/* The variable arguments are ARG_*() values. A plural message also receives `count` as
 * ARG_NUMBER("count"), unless an argument has that name. */
#define MSG(id, ...) ((Message){"" id, nullptr, 0, MESSAGE_ARGS(__VA_ARGS__)})
#define MSGC(context, id, ...) ((Message){NC_(context, id), nullptr, 0, MESSAGE_ARGS(__VA_ARGS__)})
#define MSGN(singular, plural, n, ...)                                                             \
    ((Message){"" singular, "" plural, (int64_t)(n), MESSAGE_ARGS(__VA_ARGS__)})
#define MSGCN(context, singular, plural, n, ...)                                                   \
    ((Message){NC_(context, singular), "" plural, (int64_t)(n), MESSAGE_ARGS(__VA_ARGS__)})

/* For a msgid from a table, marked with N_() or NC_(). It need not use every argument. */
#define MSG_FROM(marked_id, ...) ((Message){(marked_id), nullptr, 0, MESSAGE_ARGS(__VA_ARGS__)})

/* Wraps text that is already translated or must not be, for a function that takes a Message. */
#define MSG_VERBATIM(string) MSG_FROM("{text}", ARG_TEXT("text", string))

/* Returns the translation in the plural form for its count, with the placeholders unfilled. */
const char *i18n_translate_message(Message message);

/* Returns the translated message as plain text, truncated to fit a Text. */
Text i18n_format_message(Message message);

/* Appends the translated message as plain text of any length. */
void i18n_append_message(Buffer *out, Message message);

/* Appends `length` bytes of `text` to `out`, encoded for the output format. */
typedef void TextEscaper(Buffer *out, const char *text, size_t length);

/* Appends the translated message as HTML. The translation and the arguments pass through `escape`,
 * so only the tags described above and ARG_HTML() values become markup. Panels call it through
 * html_append_message(). */
void i18n_append_message_html(Buffer *out, Message message, TextEscaper *escape);

/* The MSG*() macros followed by i18n_format_message(). Each gives a Text. */
#define TR(...) i18n_format_message(MSG(__VA_ARGS__))
#define TRC(...) i18n_format_message(MSGC(__VA_ARGS__))
#define TRN(...) i18n_format_message(MSGN(__VA_ARGS__))
#define TRCN(...) i18n_format_message(MSGCN(__VA_ARGS__))

/* The catalog. */

/* Replaces the catalog with a copy of the GNU MO file in `bytes`, which invalidates every earlier
 * translation. Returns false, and keeps the current catalog, if the file is malformed. */
[[nodiscard]] bool i18n_load_catalog(const void *bytes, size_t length);

/* Frees the catalog, which selects English. */
void i18n_unload_catalog(void);
