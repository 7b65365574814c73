#include "server/room/tables/usher.hpp"

#include <algorithm>
#include <utility>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

int best_points_of(const Person* person) {
  int best = 0;
  for (const Player& player : person->players) best = std::max(best, player.seat ? player.points : 0);
  return best;
}

}  // namespace

Table& Usher::table_for(const Person& person, int seats) {
  Table* chosen = &(*tables_)[person.is_seated() ? person.table : 1];
  if (house_->is_hall() && !person.is_seated()) {
    const auto drawback = [&](const Table& it) {
      const bool is_full = it.seating.size() > 0 && it.seating.size() + seats > table_size();
      return std::tuple{is_full, it.rounds.phase() != Phase::playing, it.seating.size()};
    };
    chosen = &*std::ranges::min_element(tables_->all(), {}, drawback);
    if (std::get<0>(drawback(*chosen))) chosen = &tables_->open_up_to(tables_->count() + 1);
  }
  for (; seats > 0 && !chosen->seating.fillers().empty(); --seats) remove_filler(*chosen);
  return *chosen;
}

void Usher::arrange(bool by_standing, int rounds_played) {
  if (!house_->is_hall() && tables_->count() == 1) return;
  const std::tuple cause{tables_->seats_taken(), people_->last_number(), table_size(), by_standing,
                         rounds_played};
  if (std::exchange(arranged_for_, cause) == cause) return;
  std::vector<Person*> seated;
  for (Person& person : people_->all()) {
    if (person.is_seated()) seated.push_back(&person);
  }
  if (by_standing) std::ranges::stable_sort(seated, std::greater{}, best_points_of);
  std::vector<Party> parties;
  for (const Person* person : seated) {
    Party& party = parties.emplace_back(Party{.table = person->table});
    for (const Seat seat : person->seats()) party.seats.insert(seat);
  }
  const int tables = (by_standing ? deal_tables : even_out_tables)(parties, table_size());
  tables_->open_up_to(tables);
  move(seated, parties);
  for (Table& table : tables_->all() | std::views::drop(tables)) table.yard.settle(false);
  tables_->close_after(tables);
}

void Usher::add_fillers() {
  if (!house_->is_hall()) return;
  int largest = 0;
  for (const Table& table : tables_->all())
    largest = std::max(largest, std::min(table.seating.size(), table_size()));
  for (Table& table : tables_->all()) {
    int wanted = std::max(largest, table.seating.size());
    if (has_teams(lobby_->rules())) wanted += wanted % 2;
    while (table.seating.taken().size() < wanted) {
      Person& bot = people_->add();
      bot.bot = Strength::normal;
      bot.is_filler = true;
      Player& player = bot.players.emplace_back(Player{.line = people_->next_number()});
      table.seating.rename(table.seating.take(bot, player), "");
    }
  }
}

void Usher::remove_fillers() {
  for (Table& table : tables_->all()) {
    while (!table.seating.fillers().empty()) remove_filler(table);
  }
}

int Usher::table_size() const {
  if (!house_->is_hall()) return max_seats;
  const int size = house_->crowd.table_size;
  return std::max(least_table_size, has_teams(lobby_->rules()) ? size - size % 2 : size);
}

/// All get up before any sits down, and those whose numbers are free sit first, so that most keep theirs.
void Usher::move(const std::vector<Person*>& people, const std::vector<Party>& parties) {
  struct Mover {
    Person* person;
    Player* player;
    Player before;
    Seating* to;
  };
  std::vector<Mover> movers;
  for (std::size_t i = 0; i < people.size(); ++i) {
    Person& person = *people[i];
    if (person.table == parties[i].table) continue;
    for (Player& player : person.players) {
      if (player.seat) movers.push_back({&person, &player, player, &(*tables_)[parties[i].table].seating});
    }
    tables_->of(person).rounds.unseat(person.seats());
  }
  for (const bool takes_any : {false, true}) {
    for (const auto& [person, player, before, to] : movers) {
      if (player->seat || (!takes_any && to->taken().contains(before.seat.value()))) continue;
      *player = before;
      player->team.reset();
      to->take(*person, *player);
    }
  }
}

void Usher::remove_filler(Table& table) {
  const Seat seat = *table.seating.fillers().begin();
  const PersonNumber bot = table.seating.person_at(seat)->number;
  table.rounds.unseat({seat});
  people_->forget(bot);
}

}  // namespace interlace
