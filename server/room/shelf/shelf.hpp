#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/room/people/rights.hpp"
#include "server/room/round/star_chart.hpp"
#include "server/room/tables/room_cycle.hpp"

namespace interlace {

/// The stages that a room can play beside the campaign, and those that its guests offer it. The data
/// folder's are the main room's to change. What another room accepts, it keeps to itself.
class Shelf {
 public:
  Shelf(const RoomConfig& config, People& people, const HostRole& role, const RightsOfPeople& rights,
        const Lobby& lobby, CupCycle& cup, RoomCycle& rounds, const StarChart& stars,
        Connections& connections, RoomOutput& output);

  // Each returns why it could not be done, if it could not.
  std::optional<Reason> handle(const Person& person, const StageText& part);
  std::optional<Reason> handle(Person& person, const OpenStage& open);
  std::optional<Reason> handle(Person& person, const OfferStage& offer);
  std::optional<Reason> handle(const Person& person, const AnswerOffer& answer);
  std::optional<Reason> handle(const Person& person, const ListShelf& list);
  std::optional<Reason> handle(const Person& person, const ChooseStage& choice);
  std::optional<Reason> handle(const Person& person, const RenameStage& rename);
  std::optional<Reason> handle(const Person& person, const RemoveStage& remove);
  std::optional<Reason> handle(const Person& person, const TryBots& trial);

  // The ends of errands. With nothing, there was no time for it.
  void take_report(const Examination& examination, const std::optional<StageReport>& report);
  void take_runs(PersonNumber person, const std::optional<BotRuns>& runs);
  void take_contents(Shared<ShelfContents> contents);

  bool has(const SharedStage& stage) const;
  void note_new_stars() { list_.reset(); }
  /// Tells those who follow the shelf, and the host of the offers.
  void settle();

 private:
  struct Offer {
    PersonNumber person = 0;
    SharedStage stage;
    StageCard card;
  };

  ConnectionState& connection_of(const Person& person) { return *connections_->find(*person.connection); }
  std::optional<Reason> examine(Person& person, Examination examination);
  void note_offer(const Person& person, const SharedStage& stage);
  std::optional<Reason> accept(const SharedStage& stage);
  void choose(const SharedStage& stage);
  std::optional<Reason> replace(const Person& person, const std::string& id, const SharedStage& stage);
  SharedStage find(const std::string& id) const;
  ShelvedStage numbered(const SharedStage& stage);
  ShelfList list() const;
  void tell(PersonNumber person, ServerMessage message);

  const RoomConfig* config_;
  People* people_;
  const HostRole* role_;
  const RightsOfPeople* rights_;
  const Lobby* lobby_;
  CupCycle* cup_;
  RoomCycle* rounds_;
  const StarChart* stars_;
  Connections* connections_;
  RoomOutput* output_;

  Shared<ShelfContents> stored_{ShelfContents{}};
  std::vector<ShelvedStage> own_;  // not in the data folder, or not yet
  std::vector<Offer> offers_;
  Shared<ShelfList> list_;  // none if it is out of date
  int last_number_ = 0;
  bool bots_are_trying_ = false;
};

}  // namespace interlace
