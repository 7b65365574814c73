#include "server/net/advertised.hpp"

#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

using Urls = std::vector<std::string>;

Urls urls_at(const std::string& bound, const ListenConfig& config = {}) {
  return page_urls(config, reachable_addresses({bound, 7}, {{"172.17.0.1", "172.17.255.255", "docker0"},
                                                            {"192.168.122.1", "192.168.122.255", "virbr0"},
                                                            {"192.168.9.2", "", "office"},
                                                            {"169.254.3.4", "169.254.255.255", "eth1"},
                                                            {"10.1.2.3", "10.255.255.255", "wlan0"},
                                                            {"fd00::5", "", "wlan0"}}));
}

}  // namespace

TEST_CASE("the LAN is advertised before containers, virtual machines and tunnels") {
  CHECK(urls_at("::") == Urls{"http://10.1.2.3:7/", "http://[fd00::5]:7/", "http://169.254.3.4:7/",
                              "http://192.168.122.1:7/", "http://192.168.9.2:7/", "http://172.17.0.1:7/"});
  CHECK(urls_at("0.0.0.0").size() == 5);
}

TEST_CASE("only what listens is advertised") {
  CHECK(urls_at("127.0.0.1") == Urls{"http://127.0.0.1:7/"});
  CHECK(urls_at("::", {.web = false}).empty());
  CHECK(urls_at("::", {.public_url = parse_web_address("HTTPS://Club.Example:443/a b")}) ==
        Urls{"https://club.example/a%20b/"});
  CHECK(reachable_addresses({"::", 7}, {}) == std::vector<Address>{{"127.0.0.1", 7}});
}

TEST_CASE("a forwarded address counts only as far back as trusted proxies vouch for it") {
  TrustedProxies proxies;
  CHECK(proxies.client_of("127.0.0.1", "10.0.0.9") == "127.0.0.1");
  REQUIRE((proxies.add("localhost") && proxies.add("172.16.0.0/12")));
  CHECK(proxies.client_of("127.0.0.1", "10.0.0.9") == "10.0.0.9");
  CHECK(proxies.client_of("::1", "10.6.6.6, 10.0.0.9:5000,172.31.0.1") == "10.0.0.9");
  CHECK(proxies.client_of("172.32.0.1", "10.0.0.9") == "172.32.0.1");
  CHECK(proxies.client_of("127.0.0.1", "::FFFF:10.0.0.9") == "10.0.0.9");
  CHECK(proxies.client_of("127.0.0.1", "10.0.0.9, unknown") == "127.0.0.1");
  CHECK(proxies.client_of("127.0.0.1", "") == "127.0.0.1");
}

}  // namespace interlace::test
