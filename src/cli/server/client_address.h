/* The IP address of a client, and its index in the fixed-size tables that limit clients. */
#pragma once

#include <netinet/in.h>
#include <stdint.h>
#include <sys/socket.h>

/* An IPv4 address is stored in its IPv4-mapped form. */
typedef struct in6_addr ClientAddress;

constexpr int32_t CLIENT_SLOT_COUNT = 1 << 16;

/* `address` is IPv4 or IPv6. */
ClientAddress client_address_from_socket(const struct sockaddr *address);

/* Returns false, and leaves `*address` unchanged, unless `text` is a numeric IPv4 or IPv6 address.
 */
[[nodiscard]] bool client_address_parse(const char *text, ClientAddress *address);

/* Returns an index below CLIENT_SLOT_COUNT. It is a hash, so two clients occasionally share one.
 * All addresses of an IPv6 /64 do, because one client can have them all. */
int32_t client_address_get_slot(ClientAddress address);
