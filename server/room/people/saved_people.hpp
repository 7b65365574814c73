#pragma once

#include <vector>

#include "proto/files/evening_file.hpp"
#include "server/room/tables/tables.hpp"

namespace interlace {

/// Those who would be known again after a restart, or whose points or ban would be missed.
std::vector<SavedPerson> saved_people(const People& people, bool with_points);

/// To them, a restart is a broken connection.
void restore_people(const std::vector<SavedPerson>& saved, People& people, Tables& tables);

}  // namespace interlace
