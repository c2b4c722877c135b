#include "web/language.h"

#include "base/i18n.h"

bool language_install(const void *catalog, size_t length) {
    static const LocaleHost HOST = {locale_host_format_value, locale_host_format_list};
    locale_set_host(&HOST);
    return length == 0 || i18n_load_catalog(catalog, length);
}
