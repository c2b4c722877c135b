/* The HTML builder. Templates are literals in the source and every value is escaped, so text from a
 * player, a pack or a translation can never become markup. */
#pragma once

#include "base/buffer.h"
#include "base/i18n.h"

/* Appends `markup` with each %s escaped, each %d in decimal and each %% as a percent sign. No other
 * conversion is supported. A %s in an attribute must be inside quotes, of either kind. */
[[gnu::format(printf, 2, 3)]] void html_append(Buffer *out, const char *markup, ...);

/* Appends a translated message as element content, with the markup that base/i18n.h allows. For an
 * attribute, pass TR(...).text to html_append(). */
void html_append_message(Buffer *out, Message message);

/* Message arguments that define <spoken>, for words that only screen readers present, and <wide>,
 * for words that small screens omit. */
#define ARG_SPOKEN ARG_ELEMENT("spoken", "span", "visually-hidden")
#define ARG_WIDE ARG_ELEMENT("wide", "span", "large-screen-only")

/* Names a Lucide icon. The site build finds each use and adds that icon to the page's sprite, with
 * the id "i-NAME". */
#define ICON(name) name

/* Appends a decorative icon, which screen readers skip. `icon` comes from ICON(). */
void html_append_icon(Buffer *out, const char *icon);
