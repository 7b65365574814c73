#include "common/game/feats.hpp"

#include <tuple>

#include "common/base/every.hpp"
#include "common/game/catalogue.hpp"

namespace interlace {
namespace {

/// Leaders get further awards until a round has so many.
constexpr std::size_t fewest_awards = 4;

// The merit of a claim is its count in thousandths of the best count of its kind, and then these.
constexpr int merit_of_best = 1000;
constexpr int merit_of_leading = 150;
constexpr int merit_of_person = 400;  // so a person with three quarters of a bot's count goes first
constexpr int merit_lost_by_kind = 15;
constexpr int merit_lost_by_repeat = 600;

struct AwardClaim {
  Award award;
  int merit = 0;
};

void add_claims(AwardKind kind, std::span<const Contender> contenders, std::vector<AwardClaim>& claims) {
  std::int64_t best = 1;
  for (const Contender& contender : contenders) best = std::max(best, contender.feats[kind]);
  for (const Contender& contender : contenders) {
    const std::int64_t count = contender.feats[kind];
    if (count < award_entry(kind).least) continue;
    const auto ahead =
        std::ranges::count_if(contenders, [&](const auto& it) { return it.feats[kind] > count; });
    const int merit = static_cast<int>(merit_of_best * count / best) + (ahead == 0 ? merit_of_leading : 0) +
                      (contender.bot ? 0 : merit_of_person) - merit_lost_by_kind * static_cast<int>(kind);
    claims.push_back({{kind, contender.seat, count, static_cast<int>(ahead) + 1}, merit});
  }
}

/// Grants the best claim. Those on its kind, and those of its seat, are worth less from then on.
Award grant_best(std::vector<AwardClaim>& claims) {
  const Award granted = std::ranges::max_element(claims, {}, &AwardClaim::merit)->award;
  for (AwardClaim& claim : claims) {
    if (claim.award.kind == granted.kind || claim.award.seat == granted.seat)
      claim.merit -= merit_lost_by_repeat;
  }
  return granted;
}

}  // namespace

std::vector<Award> deal_awards(std::span<const Contender> contenders) {
  std::vector<AwardClaim> claims;
  for (const AwardKind kind : every<AwardKind>()) add_claims(kind, contenders, claims);
  std::vector<AwardClaim> leads = claims;

  std::vector<Award> awards;
  while (!claims.empty()) {
    awards.push_back(grant_best(claims));
    std::erase_if(claims, [&](const AwardClaim& claim) { return claim.award.seat == awards.back().seat; });
  }
  const auto firsts = std::ssize(awards);
  while (awards.size() < fewest_awards) {
    std::erase_if(leads, [&](const AwardClaim& claim) {
      return claim.award.place > 1 || std::ranges::count(awards, claim.award.kind, &Award::kind) > 0;
    });
    if (leads.empty()) break;
    awards.push_back(grant_best(leads));
  }

  SeatSet bots;
  for (const Contender& contender : contenders) {
    if (contender.bot) bots.insert(contender.seat);
  }
  const auto order = [&](const Award& award) {
    return std::tuple{bots.contains(award.seat), award.place, award.kind, award.seat};
  };
  // Only the first few are shown to the room, so nobody has a second before everyone has had one.
  std::ranges::sort(awards.begin(), awards.begin() + firsts, {}, order);
  std::ranges::sort(awards.begin() + firsts, awards.end(), {}, order);
  return awards;
}

}  // namespace interlace
