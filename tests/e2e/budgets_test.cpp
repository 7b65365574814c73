#include "server/net/budgets.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <vector>

#include "common/system/platform.hpp"
#include "server/net/reception.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// How much the connections get done in a minute, if each spends again as soon as it may.
std::int64_t spent_in_a_minute(std::vector<PlayBudget> budgets, std::int64_t cost) {
  std::vector<Time> due(budgets.size());
  std::int64_t spent = 0;
  for (auto next = due.begin(); *next < Time{1min}; next = std::ranges::min_element(due)) {
    *next += budgets[static_cast<std::size_t>(next - due.begin())].spend(cost, *next);
    spent += cost;
  }
  return spent;
}

/// The real front end on one socket, with a budget that the test can look into.
class Front {
 public:
  Front() {
    // Asio does not look at a socket's family, and this kind needs no port.
    std::array<int, 2> ends{};
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) == 0);
    near_.assign(tcp::v4(), ends[0]);
    near_.non_blocking(true);
    tcp::socket far{io_, tcp::v4(), ends[1]};
    far.non_blocking(true);
    serve_socket(reception_, std::move(far), "10.0.0.1");
  }
  Front(const Front&) = delete;
  Front& operator=(const Front&) = delete;
  ~Front() {
    reception_.sockets.close_all();
    io_.poll();
  }

  /// Lets the server do all that it will do without waiting, and returns what that cost the address.
  std::int64_t cost_of(const std::string& bytes) {
    const std::int64_t before = budget_->spent();
    near_.write_some(asio::buffer(bytes));
    for (std::size_t count = 1; io_.poll() + count > 0;) {
      std::array<char, 16384> answer{};
      ErrorCode nothing_yet;
      count = near_.read_some(asio::buffer(answer), nothing_yet);
      answered_ += count;
    }
    return budget_->spent() - before;
  }

  AddressBudget& budget() { return *budget_; }
  std::size_t answered() const { return answered_; }

 private:
  asio::io_context io_{1};
  Rooms rooms_{{}, [] { return 1; }, {}};
  Site site_{std::nullopt};
  Reception reception_{.rooms = &rooms_, .site = &site_, .patience = 10s};
  std::shared_ptr<AddressBudget> budget_ = reception_.budgets.of("10.0.0.1", {});
  tcp::socket near_{io_};
  std::size_t answered_ = 0;
};

std::string times(int count, const std::string& part) {
  std::string whole;
  for (; count > 0; --count) whole += part;
  return whole;
}

std::string masked_frame(int first_byte, const std::string& payload = "") {
  return std::string{static_cast<char>(first_byte), static_cast<char>(0x80 + payload.size()), 0, 0, 0, 0} +
         payload;
}

}  // namespace

TEST_CASE("frames that hold nothing are charged, and so is all that a frame inflates to") {
  Front front;
  front.cost_of(
      "GET /play HTTP/1.1\r\nHost: den\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
      "Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n");
  // Past the first credit, which is charged twice.
  front.cost_of(masked_frame(0x81, R"({"type":"hello","protocol":1,"players":[]})") +
                times(30, masked_frame(0x81)));
  // 10,000 spaces.
  const std::string blanks{
      "\xec\xc1\x01\x0d\x00\x00\x00\xc2\xa0\x2a\xef\x9f\xd2\x1c\x6e\x40\x01\x00\x00\x00\x00\x00\x00\x00\x00"
      "\xc0\xbf\x01",
      28};
  CHECK(front.cost_of(times(100, masked_frame(0x81))) >= 100 * 600);
  CHECK(front.cost_of(times(20, masked_frame(0x89)) + times(20, masked_frame(0x8A))) >= 40 * 600);
  CHECK(front.cost_of(masked_frame(0xC1, blanks)) >= 10'000);
  CHECK(front.cost_of(masked_frame(0x01) + times(5000, masked_frame(0x00))) >= 5000 * 6);
}

TEST_CASE("each request is charged, and waits while its address is in debt") {
  const std::string request = "GET /nothing HTTP/1.1\r\n\r\n";
  Front front;
  CHECK(front.cost_of(times(100, request)) >= 100 * cost_of_visit);
  const std::size_t answered = front.answered();
  front.budget().spend_on_visits(1 << 30, platform::now());
  front.cost_of(times(100, request));
  CHECK(front.answered() == answered);
}

TEST_CASE("more connections from one address buy no more") {
  const auto share_of = [](std::size_t count) {
    return spent_in_a_minute(std::vector(count, PlayBudget{std::make_shared<AddressBudget>()}), 64 << 10);
  };
  CHECK(share_of(64) < share_of(1) * 11 / 10);
}

TEST_CASE("64 seats at their limit from one address never wait, nor does a person beside a flood") {
  const auto address = std::make_shared<AddressBudget>();
  constexpr std::int64_t action_over_websocket = 280;
  std::vector seats(64, PlayBudget{address});
  Duration waited{};
  Time now;
  for (; now < Time{5s}; now += Duration{1s} / 240) {
    for (PlayBudget& seat : seats) waited += seat.spend(action_over_websocket, now);
  }
  CHECK(waited == 0s);

  PlayBudget person{address};
  PlayBudget flood{address};
  for (; now < Time{1min}; now += Duration{1s} / 30) {
    REQUIRE(flood.spend(10 << 20, now) > 0s);
    waited += person.spend(action_over_websocket, now);
  }
  CHECK(waited == 0s);
}

TEST_CASE("a new connection's credit is lent by its address, and by no other") {
  Budgets budgets;
  std::int64_t served = 0;
  for (Time now; now < Time{1min}; now += 1ms) {
    const auto address = budgets.of("10.0.0.1", now);
    if (address->admit(now) > 0s) continue;
    PlayBudget{address}.spend(100 << 10, now);
    served += 100 << 10;
  }
  CHECK(served > 50 << 20);
  CHECK(served < 70 << 20);
  CHECK(budgets.of("10.0.0.2", Time{1min})->admit(Time{1min}) == 0s);
  CHECK(budgets.of("10.0.0.1", Time{62s})->admit(Time{62s}) == 0s);
}

TEST_CASE("the budgets of addresses that have gone are forgotten") {
  Budgets budgets;
  for (int i = 0; i < 10'000; ++i) budgets.of(std::to_string(i), Time{i * 1s})->admit(Time{i * 1s});
  CHECK(budgets.size() < 200);
}

}  // namespace interlace::test
