#include "client/model/recap_fetcher.hpp"

#include <algorithm>

#include "common/base/bad_value.hpp"
#include "common/base/split.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_transfers = 4;
constexpr std::size_t most_recording_bytes = 32'000'000;
constexpr int most_play_lines = 400;
/// A server drops a line that comes too fast.
constexpr Duration fetch_patience = 5s;

}  // namespace

void RecapFetcher::take(const Recap& recap) {
  // A server says it again after a broken connection.
  const auto known =
      std::ranges::find(transfers_, recap.round, [](const Transfer& it) { return it.round.recap.round; });
  if (known != transfers_.end()) return;
  leave_results();
  if (transfers_.size() == most_transfers) transfers_.pop_back();
  transfers_.push_front({{recap}});
}

void RecapFetcher::take(const Part& part) {
  const Fetch answered{part.round, part.item, part.from};
  if (asked_ == answered) asked_.reset();
  const auto transfer = std::ranges::find(transfers_, answered, wanted_of);
  if (transfer == transfers_.end()) return;
  part.item == Keepsake::play ? take_play(*transfer, part) : take_recording(*transfer, part);
}

void RecapFetcher::leave_results() {
  for (Transfer& transfer : transfers_) {
    if (!std::exchange(transfer.round.recap.current, false)) continue;
    transfer.round.play = {};
    transfer.round.has_play = false;
    transfer.round.recording.reset();
    transfer.play_lines = 0;
  }
}

std::optional<Fetch> RecapFetcher::next_fetch(Time now) {
  if (asked_ && now < asked_at_ + fetch_patience) return std::nullopt;
  asked_.reset();
  asked_at_ = now;
  for (const Transfer& transfer : transfers_) {
    if (!asked_) asked_ = wanted_of(transfer);
  }
  return asked_;
}

const RecapFetcher::Round* RecapFetcher::current() const {
  const auto found =
      std::ranges::find_if(transfers_, [](const Transfer& it) { return it.round.recap.current; });
  return found != transfers_.end() ? &found->round : nullptr;
}

std::optional<Fetch> RecapFetcher::wanted_of(const Transfer& transfer) {
  const Round& round = transfer.round;
  if (round.recap.current && round.recap.play && !round.has_play)
    return Fetch{round.recap.round, Keepsake::play, transfer.play_lines};
  if (round.offers_recording() && round.lines_fetched < round.recap.lines)
    return Fetch{round.recap.round, Keepsake::recording, round.lines_fetched};
  return std::nullopt;
}

void RecapFetcher::take_play(Transfer& transfer, const Part& part) {
  Round& round = transfer.round;
  try {
    if (!part.text || part.next.value_or(part.from + 1) <= part.from) throw BadValue{"no play"};
    for (const std::string_view line : split_at_any(*part.text, "\n")) {
      const auto message = transfer.mirror.decode(line);
      const auto* state = message ? std::get_if<State>(&*message) : nullptr;
      if (state == nullptr || std::ssize(round.play) == most_play_lines) throw BadValue{"no state"};
      const View& before = *(round.play.empty() ? *state : round.play.back()).view;
      if (state->view->tick < before.tick || state->view->rules != before.rules) throw BadValue{"no sequel"};
      round.play.push_back(*state);
    }
    if (round.play.empty()) throw BadValue{"no play"};
    transfer.play_lines = part.next.value_or(0);
    round.has_play = !part.next;
  } catch (const BadValue&) {
    // The results do without.
    round.recap.play.reset();
    round.play = {};
  }
}

void RecapFetcher::take_recording(Transfer& transfer, const Part& part) {
  Round& round = transfer.round;
  round.lines_fetched = part.next.value_or(round.recap.lines);
  round.recording_lost = !part.text || transfer.text.size() + part.text->size() > most_recording_bytes ||
                         round.lines_fetched <= part.from || part.next >= round.recap.lines;
  if (round.recording_lost) {
    transfer.text = std::string{};
    return;
  }
  transfer.text += *part.text;
  if (part.next) return;
  whole_.push_back(std::make_shared<const std::string>(std::exchange(transfer.text, {})));
  if (round.recap.current) round.recording = whole_.back();
}

}  // namespace interlace
