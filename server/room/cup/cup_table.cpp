#include "server/room/cup/cup_table.hpp"

#include <algorithm>
#include <functional>

#include <utility>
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
  for (Row& row : rows_) {
    if (row.taken_from && !roster[*row.taken_from].absent)
      row.seat = std::exchange(row.taken_from, std::nullopt);
  }
  for (const auto& [seat, occupant] : roster) {
    Row* row = occupant.left ? nullptr : row_for(seat, roster);
    if (row == nullptr) continue;
    row->seat = seat;
    row->entry.id_hash = hash_of(occupant.identity);
    follow_name(*row, occupant, roster);
  }
  drop_spare_rows();
}

void CupTable::unseat(Seat seat) {
  for (Row& row : rows_) {
    if (row.taken_from == seat) row.taken_from.reset();
    if (row.seat == seat) row.seat = std::exchange(row.taken_from, std::nullopt);
  }
}

bool CupTable::score(const View& view) {
  const SeatSet players = view.in_round();
  const auto has_played = [&](const Row& row) { return row.seat && players.contains(*row.seat); };
  if (std::ranges::none_of(rows_, has_played)) return false;
  for (Row& row : rows_) {
    row.entry.gained = has_played(row) ? points_for_place(view, *view.find(*row.seat)) : 0;
    row.entry.points += row.entry.gained;
  }
  std::ranges::stable_sort(rows_, std::greater{},
                           [](const Row& row) { return std::pair{row.entry.points, row.entry.gained}; });
  return true;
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

CupTable::Row* CupTable::row_for(Seat seat, const Roster& roster) {
  const Occupant& occupant = roster[seat];
  const auto found = std::ranges::find(rows_, seat, &Row::seat);
  Row* own = found == rows_.end() ? nullptr : &*found;
  // Someone may come back under a default name, and only then type their own.
  if (occupant.absent || (own != nullptr && (own->entry.points > 0 || own->look == occupant.look)))
    return own;
  Row* earlier = left_by(seat, roster);
  if (earlier == nullptr) earlier = kept_for_namesake(occupant, roster);
  if (earlier == nullptr) return own != nullptr ? own : &rows_.emplace_back();
  if (own != nullptr) own->seat.reset();
  earlier->taken_from = earlier->seat;
  earlier->keeps_name = earlier->seat.has_value();
  return earlier;
}

/// Whoever dropped out and returns with no id or token finds their name taken by their own old seat.
CupTable::Row* CupTable::kept_for_namesake(const Occupant& occupant, const Roster& roster) {
  const auto found = std::ranges::find_if(rows_, [&](const Row& row) {
    return row.seat && roster[*row.seat].absent && row.look == occupant.asked_look;
  });
  return found == rows_.end() ? nullptr : &*found;
}

void CupTable::follow_name(Row& row, const Occupant& occupant, const Roster& roster) {
  const auto has_the_name = [&](const auto& other) {
    return !other.second.absent && other.second.look == row.look;
  };
  row.keeps_name =
      row.keeps_name && row.look == occupant.asked_look && std::ranges::none_of(roster, has_the_name);
  if (row.keeps_name || row.entry.name == occupant.name || left_under(occupant.look) != nullptr) return;
  row.entry.name = occupant.name;
  row.look = occupant.look;
}

CupTable::Row* CupTable::left_under(const std::string& look) {
  const auto found = std::ranges::find_if(
      rows_, [&](const Row& row) { return !row.seat && row.entry.points > 0 && row.look == look; });
  return found == rows_.end() ? nullptr : &*found;
}

CupTable::Row* CupTable::left_by(Seat seat, const Roster& roster) {
  const Occupant& occupant = roster[seat];
  Row* namesake = left_under(occupant.look);
  // An id names a person only if its window has had one player.
  const auto hash = hash_of(occupant.identity);
  const auto has_id = [&](const Row& row) { return hash && row.seat != seat && row.entry.id_hash == hash; };
  const auto shares_id = [&](const auto& other) {
    return other.second.identity.has_id_of(occupant.identity);
  };
  if (std::ranges::count_if(rows_, has_id) != 1 || std::ranges::count_if(roster, shares_id) != 1)
    return namesake;
  Row& row = *std::ranges::find_if(rows_, has_id);
  if (row.seat) return namesake;
  // Default names, and the numbers of namesakes, go by who comes first, so there the id knows better.
  const bool id_decides =
      occupant.name == default_name(occupant, seat) || row.look.starts_with(occupant.asked_look);
  return namesake == nullptr || id_decides ? &row : namesake;
}

void CupTable::drop_spare_rows() {
  std::erase_if(rows_, [](const Row& row) { return !row.seat && row.entry.points == 0; });
  for (auto row = rows_.end(); rows_.size() > max_cup_standings;) {
    if (!(--row)->seat) row = rows_.erase(row);
  }
}

}  // namespace interlace
