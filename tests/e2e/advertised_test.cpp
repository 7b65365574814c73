#include "server/net/advertised.hpp"

#include "server/web/web_address.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

using Urls = std::vector<std::string>;

Urls urls_at(const std::string& bound) {
  return page_urls(reachable_addresses({bound, 7}, {{"172.17.0.1", "172.17.255.255", "docker0"},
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
  CHECK(reachable_addresses({"::", 7}, {}) == std::vector<Address>{{"127.0.0.1", 7}});
}

TEST_CASE("a public URL that is a bare host has the server's port") {
  const auto [typed, url] = GENERATE(table<std::string, std::string>({
      {"192.168.1.20", "http://192.168.1.20:7/"},
      {"192.168.1.20/", "http://192.168.1.20:7/"},
      {"Den.Local", "http://den.local:7/"},
      {"fd00::5", "http://[fd00::5]:7/"},
      {"[fd00::5]", "http://[fd00::5]:7/"},
      {"192.168.1.20:80", "http://192.168.1.20/"},
      {"192.168.1.20:8", "http://192.168.1.20:8/"},
      {"http://192.168.1.20", "http://192.168.1.20/"},
      {"club.example/game", "http://club.example/game/"},
      {"HTTPS://Club.Example:443/a b", "https://club.example/a%20b/"},
  }));
  CHECK(parse_public_url(typed, 7).url() == url);
}

}  // namespace interlace::test
