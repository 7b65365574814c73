#include "server/room/people/host_role.hpp"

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

PersonNumber HostRole::first_in_line(bool must_be_here) const {
  const Person* first = nullptr;
  for (const Person& person : people_->all()) {
    if (person.bot || !(must_be_here ? person.connection.has_value() : person.keeps_place())) continue;
    if (config_->embedded) {
      if (person.is_owner) first = &person;
    } else if (!config_->admin_password.empty()) {
      if (person.is_admin && (first == nullptr || person.arrival > first->arrival)) first = &person;
    } else if (person.plays && (first == nullptr || person.arrival < first->arrival)) {
      first = &person;
    }
  }
  return first != nullptr ? first->number : 0;
}

}  // namespace interlace
