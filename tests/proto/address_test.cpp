#include "proto/wire/address.hpp"

#include "common/base/bad_value.hpp"
#include "common/base/typed.hpp"
#include "proto/wire/room_code.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("an address is a host with a port or without") {
  CHECK(parse_address(" den.local ") == Address{"den.local", default_port});
  CHECK(parse_address("den.local.") == Address{"den.local.", default_port});
  CHECK(parse_address("127.0.0.1:010") == Address{"127.0.0.1", 10});
  CHECK(parse_address("::1") == Address{"::1", default_port});
  CHECK(parse_address("[::1]") == Address{"::1", default_port});
  CHECK(with_port(parse_address("[::1]:7")) == "[::1]:7");
  for (const char* bad : {"", "\"\"", ":7", "den:", "den:0", "den:65536", "den:x", "[::1", "a b", "http://",
                          "/den", "ftp://den", "den 7", "http://ana@den/"}) {
    CAPTURE(bad);
    CHECK_THROWS_AS(parse_address(bad), BadValue);
  }
}

TEST_CASE("an address is read as people type and paste it") {
  const std::string typed =
      GENERATE("192。168。1。10：7000", "１９２．１６８．１．１０：７０００", "192,168,1,10:7000",
               "192.168.001.010:7000", "192. 168. 1. 10 : 7000", "192.168.1.10:7000.",
               "http://192.168.1.10:7000/", "HTTP://192.168.1.10:7000/?name=Ana#top",
               "ｈｔｔｐ：／／192.168.1.10:7000", "ws://192.168.1.10:7000/play", "192.168.1.10:7000/",
               "\"192.168.1.10:7000\"", "“192.168.1.10:7000”", "\uFEFF192.168.\u200B1.10:7000\u200E\r\n",
               "\u3000192.168.1.10:7000\u00A0", "interlace join 192.168.1.10:7000");
  CAPTURE(typed);
  CHECK(with_port(parse_address(typed)) == "192.168.1.10:7000");
}

TEST_CASE("an address may end in a room's code") {
  for (const char* typed :
       {"den/r/CDF347", "http://den:7/R/cdf347/?watch", "den/club/r/CDF 347.", "“den/r/CDF347”"}) {
    CAPTURE(typed);
    CHECK(parse_address(typed).host == "den");
    CHECK(plain_room_code(room_in_address(typed)) == "CDF347");
  }
  CHECK(room_in_address("http://den/").empty());
  CHECK(room_in_address("http://r/").empty());
}

TEST_CASE("a URL may hold a name or an IPv6 address, and without a port means the usual one") {
  CHECK(parse_address("http://den") == Address{"den", default_port});
  CHECK(parse_address("http://[fd00::1]:7/") == Address{"fd00::1", 7});
  CHECK(parse_address("［：：１］：７") == Address{"::1", 7});
}

TEST_CASE("quotes go only in pairs") {
  CHECK(plainly_typed(" “a\u200B１。 b”\u202C\r") == "a1. b");
  CHECK(plainly_typed("it's'") == "it's'");
  CHECK(plainly_typed("\"") == "\"");
  CHECK(plainly_typed("\u200B").empty());
}

}  // namespace interlace::test
