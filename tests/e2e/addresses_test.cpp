#include "server/net/local_addresses.hpp"
#include "server/net/trusted_proxies.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("the addresses that the internet cannot have are local, to the last one") {
  LocalAddresses local{[] { return std::vector<platform::Interface>{}; }};
  for (const char* address : {"127.255.0.1", "10.0.0.0", "172.16.0.1", "172.31.255.255", "192.168.0.1",
                              "169.254.9.9", "100.64.0.0", "100.127.255.255", "::1", "fc00::1", "fdff::1",
                              "fe80::1", "fe80::1%1", "febf::1", "::ffff:10.1.2.3"}) {
    CAPTURE(address);
    CHECK(local.contains(address, {}));
  }
  for (const char* address :
       {"9.255.255.255", "11.0.0.0", "172.15.255.255", "172.32.0.0", "192.169.0.0", "100.63.255.255",
        "100.128.0.0", "0.0.0.0", "::", "::2", "::10.1.2.3", "a00::1", "fe00::1", "2001:db8::1",
        "::ffff:203.0.113.5", "2002:a00:1::1", "unknown", ""}) {
    CAPTURE(address);
    CHECK_FALSE(local.contains(address, {}));
  }
}

TEST_CASE("the machine's own networks are local, but not a tunnel's claim to the internet") {
  std::vector<platform::Interface> interfaces{
      {"203.0.113.70", "", "eth0", 26}, {"2001:db8:0:1::9", "", "eth0", 64}, {"198.51.100.1", "", "tun0", 0}};
  LocalAddresses local{[&] { return interfaces; }};
  CHECK(local.contains("203.0.113.127", {}));
  CHECK(local.contains("2001:db8:0:1:a:b:c:d", {}));
  CHECK(local.contains("198.51.100.1", {}));
  CHECK_FALSE(local.contains("203.0.113.128", {}));
  CHECK_FALSE(local.contains("2001:db8:0:2::9", {}));
  CHECK_FALSE(local.contains("198.51.100.2", {}));
  interfaces.clear();
  CHECK_FALSE(local.contains("203.0.113.127", Time{1s}));
}

TEST_CASE("a forwarded address counts only as far back as trusted proxies vouch for it") {
  TrustedProxies proxies;
  CHECK(proxies.guest_behind("127.0.0.1", "10.0.0.9") == "127.0.0.1");
  REQUIRE((proxies.add("localhost") && proxies.add("172.16.0.0/12")));
  CHECK(proxies.guest_behind("127.0.0.1", "10.0.0.9") == "10.0.0.9");
  CHECK(proxies.guest_behind("::1", "10.6.6.6, 10.0.0.9:5000,172.31.0.1") == "10.0.0.9");
  CHECK(proxies.guest_behind("172.32.0.1", "10.0.0.9") == "172.32.0.1");
  CHECK(proxies.guest_behind("127.0.0.1", "::FFFF:10.0.0.9") == "10.0.0.9");
  CHECK(proxies.guest_behind("127.0.0.1", "10.0.0.9, _hidden") == "unknown");
  CHECK(proxies.guest_behind("127.0.0.1", "") == "127.0.0.1");
}

}  // namespace interlace::test
