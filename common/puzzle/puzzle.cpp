#include "common/puzzle/puzzle.hpp"

namespace interlace {

std::string Translations::in(std::string_view language) const {
  for (const std::string_view code : {language, std::string_view{"en"}}) {
    if (const auto found = texts.find(code); found != texts.end()) return found->second;
  }
  return texts.empty() ? "" : texts.begin()->second;
}

SeatSet Puzzle::loose() const {
  SeatSet seats;
  for (const auto& [seat, name] : setup.players) seats.insert(seat);
  for (const Step& step : solution) {
    if (const auto* act = std::get_if<Act>(&step.deed)) seats.erase(act->seat);
  }
  return seats - people;
}

}  // namespace interlace
