#include "common/game/award.hpp"

#include "common/game/catalogue.hpp"

namespace interlace {

Text award_title(const Award& award) {
  const AwardEntry& entry = award_entry(award.kind);
  return award.place == 1 ? entry.best_title : entry.title;
}

Text award_deed(const Award& award) {
  return award_entry(award.kind).deed.with(award.count);
}

}  // namespace interlace
