#include "server/room/recap_shelf.hpp"

#include <algorithm>
#include <utility>

#include "proto/files/recording.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_kept_rounds = 4;
constexpr std::size_t part_bytes = 40'000;
/// One packet, so that no update waits behind it.
constexpr std::size_t part_bytes_in_play = 1000;
/// For each connection. It keeps one that asks at once within its limit of lines, too.
constexpr Duration time_per_part = 150ms;

std::string line_of(const KeptRound& round, Keepsake item, int number) {
  if (item == Keepsake::play) return round.play[number];
  if (number == 0) return round.header;
  if (number == round.recap.lines - 1) return round.result;
  return encode_step({round.tape.tick_of(number - 1), round.tape.deed_of(number - 1)});
}

}  // namespace

void RecapShelf::offer(Table& table, std::shared_ptr<const KeptRound> round, bool results_stand) {
  table.recap = round;
  table.recap_stands = results_stand;
  rounds_.push_back(std::move(round));
  std::size_t bytes = 0;
  for (const auto& kept : rounds_) bytes += kept->tape.bytes();
  while (rounds_.size() > most_kept_rounds || (rounds_.size() > 1 && bytes > most_bytes)) {
    bytes -= rounds_.front()->tape.bytes();
    rounds_.pop_front();
  }
  for (Person& person : people_->all()) {
    if (person.table == table.number) announce(person);
  }
}

void RecapShelf::greet(Person& person) {
  if (tables_->of(person).recap_stands || person.missed_recap) announce(person);
}

void RecapShelf::settle(Time now) {
  for (Table& table : tables_->all())
    table.recap_stands = table.recap_stands && table.rounds.phase() == Phase::over;
  for (Person& person : people_->all()) {
    if (!person.connection) person.fetch.reset();
    if (!person.fetch || (now < person.next_part && !person.is_owner)) continue;
    const bool is_in_play = tables_->of(person).rounds.phase() == Phase::playing;
    const std::size_t bytes = is_in_play && !person.is_owner ? part_bytes_in_play : part_bytes;
    Part part = part_for(*std::exchange(person.fetch, std::nullopt), bytes);
    // A long line goes whole, and is paid for afterwards.
    const std::size_t parts = std::max<std::size_t>(1, part.text ? part.text->size() / bytes : 0);
    person.next_part = now + time_per_part * static_cast<int>(parts);
    output_->send(*person.connection, std::move(part));
  }
}

void RecapShelf::announce(Person& person) {
  person.missed_recap = person.presence == Presence::away;
  const Table& table = tables_->of(person);
  if (!person.connection || !person.features.contains(Feature::recaps) || !table.recap) return;
  Recap recap = table.recap->recap;
  recap.current = table.recap_stands;
  output_->send(*person.connection, std::move(recap));
}

const KeptRound* RecapShelf::find(const std::string& name) const {
  for (const auto& round : rounds_) {
    if (round->recap.round == name) return round.get();
  }
  for (const Table& table : tables_->all()) {
    if (table.recap && table.recap->recap.round == name) return table.recap.get();
  }
  return nullptr;
}

Part RecapShelf::part_for(const Fetch& fetch, std::size_t bytes) const {
  Part part{fetch.round, fetch.item, fetch.from};
  const KeptRound* found = find(fetch.round);
  if (found == nullptr) return part;
  const KeptRound& round = *found;
  const int lines = fetch.item == Keepsake::play ? static_cast<int>(round.play.size()) : round.recap.lines;
  if (fetch.from >= lines) return part;
  std::string& text = part.text.emplace();
  int next = fetch.from;
  while (next < lines && text.size() < bytes) text += line_of(round, fetch.item, next++);
  if (next < lines) part.next = next;
  return part;
}

}  // namespace interlace
