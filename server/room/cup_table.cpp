#include "server/room/cup_table.hpp"

#include <algorithm>
#include <functional>

#include "common/base/text.hpp"

namespace interlace {
namespace {

/// FNV-1a, since it is stored and std::hash may change.
std::optional<std::uint32_t> hash_of(const Identity& identity) {
  if (!identity.id) return std::nullopt;
  std::uint32_t hash = 2166136261U;
  for (const char c : *identity.id) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash;
}

std::int64_t placing_score(const View& view, const SeatView& seat) {
  return seat.team && *seat.team < std::ssize(view.teams) ? view.teams[*seat.team].score : seat.score;
}

/// One for playing, one for each player who did worse, and one more for first place.
int points_for_place(const View& view, const SeatView& seat) {
  int beaten = 0;
  bool is_first = true;
  for (const SeatView& other : view.seats) {
    if (other.state == SeatState::benched) continue;
    if (placing_score(view, other) < placing_score(view, seat)) ++beaten;
    if (placing_score(view, other) > placing_score(view, seat)) is_first = false;
  }
  return 1 + beaten + (is_first ? 1 : 0);
}

}  // namespace

CupTable::CupTable(const std::vector<CupEntry>& entries) {
  for (const CupEntry& entry : entries) rows_.push_back({entry, look_of(entry.name)});
  std::ranges::stable_sort(rows_, std::greater{}, [](const Row& row) { return row.entry.points; });
}

void CupTable::follow(const Roster& roster) {
  for (const auto& [seat, occupant] : roster) {
    if (occupant.left) continue;
    const auto found = std::ranges::find(rows_, seat, &Row::seat);
    Row* row = found == rows_.end() ? nullptr : &*found;
    // Someone may come back under a default name, and only then type their own.
    if (row == nullptr || (row->entry.points == 0 && row->look != occupant.look)) {
      if (Row* earlier = left_by(seat, roster)) {
        if (row != nullptr) row->seat.reset();
        row = earlier;
      }
    }
    if (row == nullptr) row = &rows_.emplace_back();
    row->seat = seat;
    row->entry.id_hash = hash_of(occupant.identity);
    if (row->entry.name == occupant.name || left_under(occupant.look) != nullptr) continue;
    row->entry.name = occupant.name;
    row->look = occupant.look;
  }
  drop_spare_rows();
}

void CupTable::unseat(Seat seat) {
  if (const auto row = std::ranges::find(rows_, seat, &Row::seat); row != rows_.end()) row->seat.reset();
}

void CupTable::score(const View& view) {
  for (Row& row : rows_) {
    const bool has_played = row.seat && view.in_round().contains(*row.seat);
    row.entry.gained = has_played ? points_for_place(view, *view.find(*row.seat)) : 0;
    row.entry.points += row.entry.gained;
  }
  std::ranges::stable_sort(rows_, std::greater{},
                           [](const Row& row) { return std::pair{row.entry.points, row.entry.gained}; });
}

std::vector<CupStanding> CupTable::standings() const {
  std::vector<CupStanding> standings;
  standings.reserve(rows_.size());
  for (const Row& row : rows_)
    standings.push_back({row.entry.name, row.entry.points, row.entry.gained, row.seat});
  return standings;
}

std::vector<CupEntry> CupTable::entries() const {
  std::vector<CupEntry> entries;
  for (const Row& row : rows_) {
    if (row.entry.points > 0 && entries.size() < max_cup_standings - max_seats) entries.push_back(row.entry);
  }
  return entries;
}

CupTable::Row* CupTable::left_under(const std::string& look) {
  const auto found = std::ranges::find_if(
      rows_, [&](const Row& row) { return !row.seat && row.entry.points > 0 && row.look == look; });
  return found == rows_.end() ? nullptr : &*found;
}

CupTable::Row* CupTable::left_by(Seat seat, const Roster& roster) {
  const Occupant& occupant = roster[seat];
  Row* namesake = left_under(occupant.look);
  // A default name goes with the seat, so there the id knows better.
  if (namesake != nullptr && occupant.name != default_name(occupant, seat)) return namesake;
  // An id names a person only if its window has had one player.
  const auto hash = hash_of(occupant.identity);
  const auto has_id = [&](const Row& row) { return hash && row.seat != seat && row.entry.id_hash == hash; };
  const auto shares_id = [&](const auto& other) {
    return other.second.identity.has_id_of(occupant.identity);
  };
  if (std::ranges::count_if(rows_, has_id) != 1 || std::ranges::count_if(roster, shares_id) != 1)
    return namesake;
  Row& row = *std::ranges::find_if(rows_, has_id);
  return row.seat ? namesake : &row;
}

void CupTable::drop_spare_rows() {
  std::erase_if(rows_, [](const Row& row) { return !row.seat && row.entry.points == 0; });
  for (auto row = rows_.end(); rows_.size() > max_cup_standings;) {
    if (!(--row)->seat) row = rows_.erase(row);
  }
}

}  // namespace interlace
