#include "server/room/shelf/shelf.hpp"

#include <algorithm>
#include <utility>

#include "common/base/text.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/files/translations_codec.hpp"
#include "server/room/shelf/stage_card.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_stages_of_a_room = 12;

/// Beyond the limit it is one byte too long, and so is refused whole.
void append_stage_text(std::string& text, const std::string& more) {
  text += more;
  text.resize(std::min(text.size(), max_stage_text + 1));
}

}  // namespace

Shelf::Shelf(const RoomConfig& config, People& people, const HostRole& role, const RightsOfPeople& rights,
             const Lobby& lobby, CupCycle& cup, RoomCycle& rounds, const StarChart& stars,
             Connections& connections, RoomOutput& output)
    : config_(&config),
      people_(&people),
      role_(&role),
      rights_(&rights),
      lobby_(&lobby),
      cup_(&cup),
      rounds_(&rounds),
      stars_(&stars),
      connections_(&connections),
      output_(&output) {
  if (const SharedStage& given = config.rules.stage;
      given && std::ranges::count(built_in_stages(), given) == 0)
    own_.push_back(numbered(given));
}

std::optional<Reason> Shelf::handle(const Person& person, const StageText& part) {
  append_stage_text(connection_of(person).stage_text, part.text);
  return std::nullopt;
}

std::optional<Reason> Shelf::handle(Person& person, const OpenStage& open) {
  if (!open.id) return examine(person, {.text = open.text});
  const SharedStage stage = find(*open.id) ? find(*open.id) : built_in_stage(*open.id);
  return stage ? examine(person, {.stage = stage}) : Reason{"no_stage"};
}

std::optional<Reason> Shelf::handle(Person& person, const OfferStage& offer) {
  if (!rights_->is_muted(person)) return examine(person, {.is_offer = true, .text = offer.text});
  connection_of(person).stage_text.clear();
  return Reason{"muted"};
}

std::optional<Reason> Shelf::handle(const Person& person, const AnswerOffer& answer) {
  if (auto bar = rights_->bar_to(Right::moderate, person)) return bar;
  const auto offer = std::ranges::find(offers_, answer.id, [](const Offer& it) { return it.card.id; });
  if (offer == offers_.end()) return Reason{"no_stage"};
  if (auto bar = answer.accepted ? accept(offer->stage) : std::nullopt) return bar;
  tell(offer->person, answer.accepted ? notice_for("offer_accepted") : notice_for("offer_declined"));
  offers_.erase(offer);
  return std::nullopt;
}

std::optional<Reason> Shelf::handle(const Person& person, const ListShelf& /*list*/) {
  connection_of(person).follows_shelf = true;
  output_->errands.emplace_back(ShelfChange{});
  return std::nullopt;
}

std::optional<Reason> Shelf::handle(const Person& person, const ChooseStage& choice) {
  if (auto bar = rights_->bar_to(Right::configure, person)) return bar;
  if (!find(choice.id)) return Reason{"no_stage"};
  choose(find(choice.id));
  return std::nullopt;
}

std::optional<Reason> Shelf::handle(const Person& person, const RenameStage& rename) {
  const std::string title = clean_name(rename.title, max_title_length);
  if (!find(rename.id)) return Reason{"no_stage"};
  if (title.empty()) return Reason{"blank_chat"};
  Stage renamed = *find(rename.id);
  renamed.title = {{{"en", title}}};
  // A longer title must not make a stage that nobody can read.
  if (encode_stage(SharedStage{renamed}).size() > max_stage_bytes) return Reason{"long_title"};
  return replace(person, rename.id, SharedStage{std::move(renamed)});
}

std::optional<Reason> Shelf::handle(const Person& person, const RemoveStage& remove) {
  return find(remove.id) ? replace(person, remove.id, {}) : Reason{"no_stage"};
}

std::optional<Reason> Shelf::handle(const Person& person, const TryBots& /*trial*/) {
  if (auto bar = rights_->bar_to(Right::configure, person)) return bar;
  if (!lobby_->rules().stage) return Reason{"no_stage"};
  if (std::exchange(bots_are_trying_, true)) return Reason{"workshop_busy"};
  output_->errands.emplace_back(BotTrial{person.number, lobby_->rules().stage});
  return std::nullopt;
}

void Shelf::take_report(const Examination& examination, const std::optional<StageReport>& report) {
  Person* person = people_->find(examination.person);
  if (person == nullptr) return;
  person->awaits_report = false;
  if (!report) {
    tell(person->number, error_for("workshop_busy"));
  } else if (!examination.is_offer) {
    tell(person->number, *report);
  } else if (report->fault) {
    const std::string line = report->line > 0 ? "line " + std::to_string(report->line) + ": " : "";
    tell(person->number, error_for("stage_refused", {line + *report->fault}));
  } else if (!report->can_be_won) {
    tell(person->number, error_for("stage_unwinnable"));
  } else if (role_->is_host(*person)) {
    const auto bar = accept(report->stage);
    tell(person->number, bar ? ServerMessage{error_for(*bar)} : notice_for("offer_accepted"));
  } else {
    note_offer(*person, report->stage);
  }
}

void Shelf::take_runs(PersonNumber person, const std::optional<BotRuns>& runs) {
  bots_are_trying_ = runs && !runs->done;
  tell(person, runs ? ServerMessage{*runs} : error_for("workshop_busy"));
}

void Shelf::take_contents(Shared<ShelfContents> contents) {
  if (std::exchange(stored_, std::move(contents)) == stored_) return;
  std::erase_if(own_, [&](const ShelvedStage& it) {
    return std::ranges::count(stored_->stages, it.stage, &ShelvedStage::stage) > 0;
  });
  list_.reset();
}

bool Shelf::has(const SharedStage& stage) const {
  return std::ranges::count(own_, stage, &ShelvedStage::stage) > 0 ||
         std::ranges::count(stored_->stages, stage, &ShelvedStage::stage) > 0;
}

void Shelf::settle() {
  std::erase_if(offers_, [&](const Offer& it) {
    const Person* person = people_->find(it.person);
    return person == nullptr || person->removed || person->banned || person->muted;
  });
  for (const Person& person : people_->all()) {
    if (!person.connection) continue;
    ConnectionState& told = connection_of(person);
    if (told.follows_shelf && !list_) list_ = Shared{list()};
    if (told.follows_shelf && std::exchange(told.shelf, list_) != list_) output_->send(told.id, *list_);
    Offers offers;
    if (role_->is_host(person)) {
      for (const Offer& offer : offers_) offers.offers.push_back(offer.card);
    }
    if (std::exchange(told.offers, offers) != offers) output_->send(told.id, std::move(offers));
  }
}

std::optional<Reason> Shelf::examine(Person& person, Examination examination) {
  std::string text = std::exchange(connection_of(person).stage_text, {});
  append_stage_text(text, examination.text);
  if (std::exchange(person.awaits_report, true)) return Reason{"workshop_busy"};
  examination.person = person.number;
  examination.text = std::move(text);
  output_->errands.emplace_back(std::move(examination));
  return std::nullopt;
}

/// A person has one at a time.
void Shelf::note_offer(const Person& person, const SharedStage& stage) {
  std::erase_if(offers_, [&](const Offer& it) { return it.person == person.number; });
  if (offers_.size() == max_offers) {
    tell(person.number, error_for("workshop_busy"));
    return;
  }
  offers_.push_back({person.number, stage, card_of(numbered(stage))});
  offers_.back().card.from = person.name();
  tell(person.number, notice_for("offer_sent"));
}

std::optional<Reason> Shelf::accept(const SharedStage& stage) {
  if (!has(stage)) {
    const bool is_kept = config_->code.empty();
    if (own_.size() >= most_stages_of_a_room ||
        (is_kept && own_.size() + stored_->stages.size() >= max_shelf_stages))
      return Reason{"shelf_full"};
    own_.push_back(numbered(stage));
    list_.reset();
    if (is_kept) output_->errands.emplace_back(ShelfChange{.stage = stage});
  }
  if (rounds_->phase() == Phase::over) rounds_->return_to_lobby();
  if (rounds_->phase() == Phase::lobby) choose(stage);
  return std::nullopt;
}

void Shelf::choose(const SharedStage& stage) {
  cup_->configure(change_between(lobby_->rules(), with_stage(lobby_->rules(), stage)));
}

std::optional<Reason> Shelf::replace(const Person& person, const std::string& id, const SharedStage& stage) {
  if (auto bar = rights_->bar_to(Right::moderate, person)) return bar;
  const auto own = std::ranges::find(own_, id, &ShelvedStage::id);
  if (own == own_.end() && !config_->code.empty()) return Reason{"not_your_shelf"};
  if (stage && rounds_->phase() == Phase::lobby && lobby_->rules().stage == find(id)) choose(stage);
  if (own == own_.end()) {
    output_->errands.emplace_back(ShelfChange{id, stage});
  } else if (stage) {
    own->stage = stage;
  } else {
    own_.erase(own);
  }
  list_.reset();
  return std::nullopt;
}

SharedStage Shelf::find(const std::string& id) const {
  for (const auto* stages : {&own_, &stored_->stages}) {
    if (const auto found = std::ranges::find(*stages, id, &ShelvedStage::id); found != stages->end())
      return found->stage;
  }
  return {};
}

ShelvedStage Shelf::numbered(const SharedStage& stage) {
  return {"room-" + std::to_string(++last_number_), stage, course_of(*stage)};
}

ShelfList Shelf::list() const {
  ShelfList list{.faults = stored_->faults};
  for (const auto* stages : {&own_, &stored_->stages}) {
    for (const ShelvedStage& shelved : *stages) {
      StageCard& card = list.stages.emplace_back(card_of(shelved));
      card.stars = stars_->stars_of(shelved.course);
      if (stored_->scores.contains(shelved.course)) card.scores = stored_->scores.at(shelved.course);
      card.may_change = stages == &own_ || config_->code.empty();
    }
  }
  return list;
}

void Shelf::tell(PersonNumber person, ServerMessage message) {
  if (const Person* found = people_->find(person); found != nullptr && found->connection)
    output_->send(*found->connection, std::move(message));
}

}  // namespace interlace
