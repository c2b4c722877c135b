#include "cli/server/trusted_proxies.h"

#include "base/buffer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static constexpr int32_t IPV4_BITS = 32;
static constexpr int32_t IPV6_BITS = 128;

static char *trim_whitespace(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && strchr(" \t", text[length - 1])) text[--length] = '\0';
    return text;
}

static bool parse_network(char *text, TrustedNetwork *network) {
    const char *address = strsep(&text, "/");
    if (!client_address_parse(address, &network->address)) return false;
    network->prefix_length = IPV6_BITS;
    if (!text) return true;
    int32_t address_bits = strchr(address, ':') ? IPV6_BITS : IPV4_BITS;
    char *end;
    long prefix_length = strtol(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || prefix_length > address_bits) return false;
    network->prefix_length = IPV6_BITS - address_bits + (int32_t)prefix_length;
    return true;
}

bool trusted_proxies_parse(const char *list, TrustedProxies *proxies) {
    Buffer copy = {};
    buffer_append_string(&copy, list);
    proxies->count = 0;
    bool is_valid = *list;
    for (char *rest = copy.data; is_valid && rest; proxies->count += is_valid) {
        char *item = trim_whitespace(strsep(&rest, ","));
        is_valid = proxies->count < TRUSTED_NETWORKS_MAX &&
                   parse_network(item, &proxies->networks[proxies->count]);
    }
    buffer_free(&copy);
    return is_valid;
}

static bool network_contains(const TrustedNetwork *network, ClientAddress address) {
    for (int32_t bit = 0; bit < network->prefix_length; bit++)
        if ((network->address.s6_addr[bit / 8] ^ address.s6_addr[bit / 8]) & (0x80 >> bit % 8))
            return false;
    return true;
}

bool trusted_proxies_contain(const TrustedProxies *proxies, ClientAddress address) {
    for (int32_t i = 0; i < proxies->count; i++)
        if (network_contains(&proxies->networks[i], address)) return true;
    return false;
}

/* Some proxies write IPV4:PORT, [IPV6] or [IPV6]:PORT. */
static char *remove_port(char *item) {
    if (*item == '[') {
        item[strcspn(item, "]")] = '\0';
        return item + 1;
    }
    char *colon = strchr(item, ':');
    if (colon && !strchr(colon + 1, ':')) *colon = '\0';
    return item;
}

ClientAddress trusted_proxies_find_client(const TrustedProxies *proxies, ClientAddress peer,
                                          char *forwarded_for) {
    ClientAddress client = peer;
    while (forwarded_for && trusted_proxies_contain(proxies, client)) {
        char *comma = strrchr(forwarded_for, ',');
        char *item = comma ? comma + 1 : forwarded_for;
        if (!client_address_parse(remove_port(trim_whitespace(item)), &client) || !comma) break;
        *comma = '\0';
    }
    return client;
}
