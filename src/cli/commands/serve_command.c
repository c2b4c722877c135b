#include "cli/commands/serve_command.h"

#include "cli/server/data_directory.h"
#include "cli/server/default_port.h"
#include "cli/server/score_api.h"
#include "cli/server/score_verifier.h"
#include "cli/server/static_files.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FLAG_PORT,
    FLAG_HOST,
    FLAG_SCORES,
    FLAG_SITE,
    FLAG_OPEN,
    FLAG_RATE,
    FLAG_WORK,
    FLAG_TRUSTED_PROXY
};
static constexpr int32_t MILLION = 1000000;

typedef struct {
    char *site_root; /* nullptr if there is no site. */
    GzipCache *gzip_cache;
    ScoreApi *scores;
    TrustedProxies proxies;
    bool is_first_run; /* Whether the score database had to be created. */
} Server;

static HttpResponse handle_request(void *context, const HttpRequest *request) {
    Server *server = context;
    if (score_api_matches_path(request->path))
        return score_api_handle_request(server->scores, request);
    return static_files_handle_request(server->site_root, server->gzip_cache, request);
}

/* Without a display, xdg-open would start a text browser in this terminal. */
static void open_browser(char *url) {
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY")) return;
    signal(SIGCHLD, SIG_IGN);
    pid_t child;
    posix_spawnp(&child, "xdg-open", nullptr, nullptr, (char *[]){"xdg-open", url, nullptr},
                 environ);
}

static ExitStatus serve_until_stopped(Server *server, const Arguments *arguments, int32_t port) {
    const char *host = arguments->flags[FLAG_HOST] ? arguments->flags[FLAG_HOST] : "127.0.0.1";
    Error error = {};
    int listen_socket = arguments->flags[FLAG_PORT]
                            ? http_listen(host, &port, 0, &error)
                            : default_port_listen(host, server->is_first_run, &port, &error);
    if (listen_socket < 0) return cli_fail(EXIT_STATUS_FAILURE, "%s", error.message);

    Buffer url = {};
    buffer_printf(&url, strchr(host, ':') ? "http://[%s]:%d/" : "http://%s:%d/", host, port);
    /* Before signals are blocked, because a child inherits the mask. Its request waits in the
     * listen backlog. */
    if (arguments->flags[FLAG_OPEN]) open_browser(url.data);

    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGINT);
    sigaddset(&stop_signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
    HttpServer *http_server =
        http_start_server(listen_socket, (HttpHandler){handle_request, server}, &server->proxies);
    bool has_started = http_server != nullptr;
    if (has_started) {
        printf("Parapet is at %s\n", url.data);
        fflush(stdout);
        sigwait(&stop_signals, &(int){});
        http_stop_server(http_server);
    }
    buffer_free(&url);
    return has_started ? EXIT_STATUS_OK
                       : cli_fail(EXIT_STATUS_FAILURE, "the HTTP server could not start");
}

static ExitStatus open_scores(Server *server, const Arguments *arguments) {
    int32_t rate = DEFAULT_SUBMISSIONS_PER_MINUTE,
            work_millions = SCORE_DEFAULT_WORK_LIMIT / MILLION;
    if (!arguments_get_number(arguments, FLAG_RATE, 1, MILLION, &rate) ||
        !arguments_get_number(arguments, FLAG_WORK, 1, MILLION, &work_millions))
        return EXIT_STATUS_USAGE;
    Buffer path = {};
    if (arguments->flags[FLAG_SCORES])
        buffer_append_string(&path, arguments->flags[FLAG_SCORES]);
    else
        data_directory_prepare_path("scores.db", &path);
    server->is_first_run = access(path.data, F_OK) != 0;
    Error error = {};
    server->scores = score_api_open(path.data, rate, (int64_t)work_millions * MILLION, &error);
    if (!server->scores)
        cli_fail(EXIT_STATUS_FAILURE,
                 "cannot keep scores in %s: %s; name another file with --scores", path.data,
                 error.message);
    buffer_free(&path);
    return server->scores ? EXIT_STATUS_OK : EXIT_STATUS_FAILURE;
}

static ExitStatus run_serve(const Arguments *arguments) {
    int32_t port = 0;
    if (!arguments_get_number(arguments, FLAG_PORT, 0, UINT16_MAX, &port)) return EXIT_STATUS_USAGE;
    Server server = {};
    const char *proxy_list = arguments->flags[FLAG_TRUSTED_PROXY];
    if (proxy_list && !trusted_proxies_parse(proxy_list, &server.proxies))
        return cli_fail(EXIT_STATUS_USAGE,
                        "--trusted-proxy takes up to %d addresses or networks, as in "
                        "127.0.0.1,10.0.0.0/8, not \"%s\"",
                        TRUSTED_NETWORKS_MAX, proxy_list);
    const char *directory = arguments->flags[FLAG_SITE];
    server.site_root =
        directory ? static_files_resolve_root(directory) : static_files_find_default_root();
    if (!server.site_root && directory)
        return cli_fail(EXIT_STATUS_FAILURE, "%s holds no index.html", directory);
    if (!server.site_root)
        cli_fail(EXIT_STATUS_OK,
                 "found no site, so only scores are served; run make, or give --site");
    ExitStatus status = open_scores(&server, arguments);
    if (status == EXIT_STATUS_OK) {
        server.gzip_cache = gzip_cache_new();
        status = serve_until_stopped(&server, arguments, port);
        gzip_cache_free(server.gzip_cache);
        score_api_close(server.scores);
    }
    free(server.site_root);
    return status;
}

const Subcommand SERVE_SUBCOMMAND = {
    .name = "serve",
    .operands = "",
    .summary = "Serve the site and the score tables",
    .flags =
        {
            [FLAG_PORT] = {"port", "N",
                           "0 for any free one (default: as last time; at first, 8080)"},
            [FLAG_HOST] = {"host", "H", "The address to listen on (default: 127.0.0.1)"},
            [FLAG_SCORES] = {"scores", "FILE", "Default: ~/.local/share/parapet/scores.db"},
            [FLAG_SITE] = {"site", "DIR", "Default: the site built or installed with this tool"},
            [FLAG_OPEN] = {"open", nullptr, "Open the page in a browser, if there is a display"},
            [FLAG_RATE] = {"rate", "N", "Submissions a minute from one address (default: 300)"},
            [FLAG_WORK] = {"work", "N", "Millions of steps that a replay may take (default: 300)"},
            [FLAG_TRUSTED_PROXY] = {"trusted-proxy", "LIST",
                                    "Addresses whose X-Forwarded-For names the client"},
        },
    .run = run_serve,
};
