#include "server/room/round/pauses.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace interlace {
namespace {

/// Among all the guests, since a guest with a new id passes for a new guest.
constexpr int most_guest_pauses = 10;

}  // namespace

Pauses::Pauses(const HouseRules& house, People& people, const Tables& tables, const HostRole& role,
               RoomCycle& rounds, RoomOutput& output)
    : house_(&house), people_(&people), tables_(&tables), role_(&role), rounds_(&rounds), output_(&output) {}

bool Pauses::locked() const {
  if (!rounds_->paused() || role_->host() == nullptr) return false;
  const Person* author = people_->find(author_);
  return house_->is_host_in_control() ||
         (author != nullptr && (role_->is_host(*author) || role_->is_holder(*author)));
}

int Pauses::left_to(const Person& guest) const {
  if (house_->is_host_in_control()) return 0;
  return std::max(0, std::min(pauses_per_round - guest.pauses_made, most_guest_pauses - made_by_guests_));
}

void Pauses::set(Person& author, bool paused) {
  if (paused && !role_->is_host(author)) {
    ++author.pauses_made;
    ++made_by_guests_;
  }
  output_->log.push_back(fmt::format("\"{}\" {}", author.name(), paused ? "pauses" : "resumes"));
  author_ = paused ? author.number : 0;
  rounds_->set_paused(paused, author.name());
}

void Pauses::settle() {
  if (!rounds_->paused()) author_ = 0;
  if (author_ != 0 && !stands()) {
    author_ = 0;
    output_->log.emplace_back("the pause ends, since its author has left");
    rounds_->set_paused(false, std::nullopt);
  }
  const bool playing = rounds_->phase() == Phase::playing;
  if (!playing) made_by_guests_ = 0;
  for (Person& person : people_->all()) {
    if (!playing) person.pauses_made = 0;
    person.pauses_left = person.bot || role_->is_host(person) ? pauses_per_round : left_to(person);
  }
}

bool Pauses::stands() const {
  const Person* author = people_->find(author_);
  if (author == nullptr) return false;
  if (role_->is_holder(*author) || role_->is_host(*author)) return true;
  // While nobody is there to play on, the pause holds nobody up, and its author may yet be back.
  return author->is_seated() && (author->connection || !tables_->has_person_here());
}

}  // namespace interlace
