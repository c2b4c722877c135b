/* The networks whose X-Forwarded-For header identifies the client. */
#pragma once

#include "cli/server/client_address.h"

constexpr int32_t TRUSTED_NETWORKS_MAX = 64;

typedef struct {
    ClientAddress address;
    int32_t prefix_length; /* In bits, of all 128. */
} TrustedNetwork;

/* A zeroed value trusts no address. */
typedef struct {
    TrustedNetwork networks[TRUSTED_NETWORKS_MAX];
    int32_t count;
} TrustedProxies;

/* Returns false unless `list` is 1 to TRUSTED_NETWORKS_MAX comma-separated items, each ADDRESS or
 * ADDRESS/PREFIX_LENGTH. */
[[nodiscard]] bool trusted_proxies_parse(const char *list, TrustedProxies *proxies);

bool trusted_proxies_contain(const TrustedProxies *proxies, ClientAddress address);

/* Returns the client of a request from `peer`. Each proxy appends its own peer to `forwarded_for`,
 * so that is read from the right for as long as the address is trusted; the rest may be forged. An
 * item that is not an address leaves the proxy that wrote it as the client. `forwarded_for` may be
 * nullptr, and is overwritten. */
ClientAddress trusted_proxies_find_client(const TrustedProxies *proxies, ClientAddress peer,
                                          char *forwarded_for);
