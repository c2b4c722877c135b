#include "cli/server/client_address.h"

#include "base/codec.h"

#include <arpa/inet.h>
#include <string.h>

static ClientAddress map_ipv4(struct in_addr ipv4) {
    ClientAddress address = {.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(&address.s6_addr[12], &ipv4, sizeof ipv4);
    return address;
}

ClientAddress client_address_from_socket(const struct sockaddr *address) {
    if (address->sa_family == AF_INET6) return ((const struct sockaddr_in6 *)address)->sin6_addr;
    return map_ipv4(((const struct sockaddr_in *)address)->sin_addr);
}

bool client_address_parse(const char *text, ClientAddress *address) {
    struct in_addr ipv4;
    struct in6_addr ipv6;
    if (inet_pton(AF_INET, text, &ipv4) == 1)
        *address = map_ipv4(ipv4);
    else if (inet_pton(AF_INET6, text, &ipv6) == 1)
        *address = ipv6;
    else
        return false;
    return true;
}

int32_t client_address_get_slot(ClientAddress address) {
    size_t length = IN6_IS_ADDR_V4MAPPED(&address) ? sizeof address : sizeof address / 2;
    return (int32_t)(hash_bytes(&address, length) % CLIENT_SLOT_COUNT);
}
