#include "server/room/people/host_role.hpp"

#include <utility>

namespace interlace {

void HostRole::settle(Time now) {
  const Person* appointee = people_->find(appointed_);
  if (appointee == nullptr || !appointee->plays) appointed_ = 0;
  holder_ = appointed_ != 0 && appointee->keeps_place() ? appointed_ : first_in_line(false);

  is_long_away_ = holder() != nullptr && !holder()->connection && now - holder()->last_seen >= 1min;

  const Person* deputy = people_->find(stand_in_);
  if (holder() == nullptr || holder()->connection) {
    host_ = holder_;
    stand_in_ = 0;
  } else {
    host_ = deputy != nullptr && deputy->connection && deputy->plays ? stand_in_ : first_in_line(true);
  }
}

bool HostRole::may_be_host(const Person& person) const {
  if (config_->embedded) return person.is_owner;
  // Whoever has opened a room is its first person, and may be a projector.
  if (!config_->code.empty()) return person.is_admin || person.plays || person.number == 1;
  return config_->admin_password.empty() ? person.plays : person.is_admin;
}

PersonNumber HostRole::first_in_line(bool must_be_here) const {
  const Person* first = nullptr;
  const auto rank = [](const Person& it) {
    return std::pair{!it.is_admin, it.is_admin ? -it.arrival : it.arrival};
  };
  for (const Person& person : people_->all()) {
    if (person.bot || !(must_be_here ? person.connection.has_value() : person.keeps_place())) continue;
    if (may_be_host(person) && (first == nullptr || rank(person) < rank(*first))) first = &person;
  }
  return first != nullptr ? first->number : 0;
}

}  // namespace interlace
