#pragma once

#include "server/room/people/people.hpp"
#include "server/room/room_config.hpp"

namespace interlace {

/// Who is in charge. The role stays its holder's while they are away, and another stands in.
class HostRole {
 public:
  HostRole(const RoomConfig& config, People& people) : config_(&config), people_(&people) {}

  // Null if there is none.
  const Person* holder() const { return people_->find(holder_); }
  /// The holder, or the stand-in.
  const Person* host() const { return people_->find(host_); }
  bool is_host(const Person& person) const { return person.number == host_; }
  bool is_holder(const Person& person) const { return person.number == holder_; }
  /// Whether the holder has been away for longer than a reload or a glance at another app takes.
  bool is_long_away() const { return is_long_away_; }
  PersonNumber appointed() const { return appointed_; }

  /// Gives the role for good, or with 0 lets it fall to whoever has it by default.
  void appoint(PersonNumber person) { appointed_ = person; }
  void choose_stand_in(PersonNumber person) { stand_in_ = person; }
  /// Follows whoever has come or gone.
  void settle(Time now);

 private:
  bool may_be_host(const Person& person) const;
  PersonNumber first_in_line(bool must_be_here) const;

  const RoomConfig* config_;
  People* people_;
  // 0 for nobody.
  PersonNumber holder_ = 0;
  PersonNumber host_ = 0;
  PersonNumber appointed_ = 0;
  PersonNumber stand_in_ = 0;
  bool is_long_away_ = false;
};

}  // namespace interlace
