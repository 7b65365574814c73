#include "proto/wire/client_codec.hpp"

#include "proto/files/rules_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/json/tagged.hpp"
#include "proto/wire/keyword_set.hpp"
#include "proto/wire/ping_id.hpp"

namespace interlace {

// These are found by argument-dependent lookup, which does not see into an unnamed namespace.

void describe(Of<Hello> /*tag*/, const auto& field) {
  field("protocol", &Hello::protocol);
  field("players", &Hello::players, may_omit);
  field("password", &Hello::password, may_omit);
  field("admin", &Hello::admin, may_omit);
  field("resume", &Hello::resume, may_omit);
  field("updates", &Hello::updates, may_omit);
  field("features", &Hello::features, may_omit);
  field("id", &Hello::id, may_omit);
  field("device", &Hello::device, may_omit);
  field("room", &Hello::room, may_omit);
  field("updates_per_second", &Hello::updates_per_second, Spec{{1, 250}, false});
}

void describe(Of<Discover> /*tag*/, const auto& field) {
  field("protocol", &Discover::protocol, may_omit);
  field("rooms", &Discover::rooms, may_omit);
  field("admin", &Discover::admin, may_omit);
}

void describe(Of<SetTables> /*tag*/, const auto& field) {
  field("size", &SetTables::size, Spec{a_table_size.range});
}

void describe(Of<SetNames> /*tag*/, const auto& field) {
  field("names", &SetNames::names);
}

void describe(Of<Approve> /*tag*/, const auto& field) {
  field("line", &Approve::line);
  field("name", &Approve::name);
  field("approved", &Approve::approved, may_omit);
}

void describe(Of<SetAutoNext> /*tag*/, const auto& field) {
  field("seconds", &SetAutoNext::seconds, Spec{an_auto_next.range});
}

void describe(Of<SetListed> /*tag*/, const auto& field) {
  field("listed", &SetListed::listed);
}

void describe(Of<StageText> /*tag*/, const auto& field) {
  field("text", &StageText::text);
}

void describe(Of<OpenStage> /*tag*/, const auto& field) {
  field("text", &OpenStage::text, may_omit);
  field("id", &OpenStage::id, may_omit);
}

void describe(Of<OfferStage> /*tag*/, const auto& field) {
  field("text", &OfferStage::text);
}

void describe(Of<AnswerOffer> /*tag*/, const auto& field) {
  field("id", &AnswerOffer::id);
  field("accepted", &AnswerOffer::accepted, may_omit);
}

void describe(Of<ChooseStage> /*tag*/, const auto& field) {
  field("id", &ChooseStage::id);
}

void describe(Of<RenameStage> /*tag*/, const auto& field) {
  field("id", &RenameStage::id);
  field("title", &RenameStage::title);
}

void describe(Of<RemoveStage> /*tag*/, const auto& field) {
  field("id", &RemoveStage::id);
}

void describe(Of<ListShelf> /*tag*/, const auto& /*field*/) {}
void describe(Of<TryBots> /*tag*/, const auto& /*field*/) {}
void describe(Of<Start> /*tag*/, const auto& /*field*/) {}
void describe(Of<End> /*tag*/, const auto& /*field*/) {}
void describe(Of<Bye> /*tag*/, const auto& /*field*/) {}

void describe(Of<Reset> /*tag*/, const auto& field) {
  field("if_over", &Reset::if_over, may_omit);
}

void describe(Of<Play> /*tag*/, const auto& field) {
  field("seat", &Play::seat, a_seat);
  field("action", &Play::action);
  field("seq", &Play::seq, may_omit);
  field("serial", &Play::serial, may_omit);
}

void describe(Of<Ping> /*tag*/, const auto& field) {
  field("id", &Ping::id);
}

void describe(Of<Say> /*tag*/, const auto& field) {
  field("text", &Say::text);
}

void describe(Of<Pause> /*tag*/, const auto& field) {
  field("paused", &Pause::paused);
}

void describe(Of<Configure> /*tag*/, const auto& field) {
  field("rules", &Configure::rules);
}

void describe(Of<Kick> /*tag*/, const auto& field) {
  field("seat", &Kick::seat, Spec{seat_range, false});
  field("person", &Kick::person, may_omit);
  field("ban", &Kick::ban, may_omit);
}

void describe(Of<Mute> /*tag*/, const auto& field) {
  field("seat", &Mute::seat, Spec{seat_range, false});
  field("person", &Mute::person, may_omit);
  field("muted", &Mute::muted);
}

void describe(Of<Ready> /*tag*/, const auto& field) {
  field("seat", &Ready::seat, a_seat);
  field("ready", &Ready::ready);
}

void describe(Of<Sit> /*tag*/, const auto& field) {
  field("name", &Sit::name);
}

void describe(Of<Stand> /*tag*/, const auto& field) {
  field("seat", &Stand::seat, a_seat);
}

void describe(Of<Rename> /*tag*/, const auto& field) {
  field("seat", &Rename::seat, a_seat);
  field("name", &Rename::name);
}

void describe(Of<AddBot> /*tag*/, const auto& field) {
  field("strength", &AddBot::strength, may_omit);
}

void describe(Of<SetHost> /*tag*/, const auto& field) {
  field("seat", &SetHost::seat, Spec{seat_range, false});
  field("person", &SetHost::person, may_omit);
}

void describe(Of<SetHostOnly> /*tag*/, const auto& field) {
  field("host_only", &SetHostOnly::host_only);
}

void describe(Of<SetTeam> /*tag*/, const auto& field) {
  field("seat", &SetTeam::seat, a_seat);
  field("person", &SetTeam::person, may_omit);
  field("team", &SetTeam::team, Spec{{0, max_teams - 1}, false});
}

void describe(Of<SetHandicap> /*tag*/, const auto& field) {
  field("seat", &SetHandicap::seat, a_seat);
  field("person", &SetHandicap::person, may_omit);
  field("handicap", &SetHandicap::handicap, Spec{{0, max_handicap}});
}

void describe(Of<SetCup> /*tag*/, const auto& field) {
  field("rounds", &SetCup::rounds, Spec{{0, max_cup_rounds}});
  field("mix", &SetCup::mix, may_omit);
}

void describe(Of<Unban> /*tag*/, const auto& field) {
  field("person", &Unban::person);
}

void describe(Of<SetLocked> /*tag*/, const auto& field) {
  field("locked", &SetLocked::locked);
}

void describe(Of<SetChat> /*tag*/, const auto& field) {
  field("enabled", &SetChat::enabled);
}

void describe(Of<HandOver> /*tag*/, const auto& field) {
  field("line", &HandOver::line);
  field("seat", &HandOver::seat, a_seat);
  field("person", &HandOver::person, may_omit);
}

void describe(Of<SetStagesOpen> /*tag*/, const auto& field) {
  field("open", &SetStagesOpen::open);
}

void describe(Of<ShowDemo> /*tag*/, const auto& field) {
  field("demo", &ShowDemo::demo, may_omit);
}

void describe(Of<SetOpen> /*tag*/, const auto& field) {
  field("open", &SetOpen::open);
}

void describe(Of<Fetch> /*tag*/, const auto& field) {
  field("round", &Fetch::round);
  field("item", &Fetch::item);
  field("from", &Fetch::from, may_omit);
}

namespace {

/// The `type` of each alternative of ClientMessage, in order.
constexpr auto client_types = std::to_array<std::string_view>(
    {"hello",        "discover",      "start",       "reset",        "action",        "ping",
     "bye",          "chat",          "pause",       "configure",    "kick",          "mute",
     "ready",        "sit",           "stand",       "rename",       "add_bot",       "end",
     "set_host",     "set_host_only", "set_team",    "set_handicap", "set_cup",       "fetch",
     "unban",        "set_locked",    "set_chat",    "hand_over",    "set_open",      "set_stages_open",
     "show_demo",    "set_tables",    "set_names",   "approve",      "set_auto_next", "set_listed",
     "stage_text",   "open_stage",    "offer_stage", "answer_offer", "list_shelf",    "choose_stage",
     "rename_stage", "remove_stage",  "try_bots"});

template <class Message>
void read_request(const JsonValue& json, Message& message) {
  Decoder{}.fields(json, message);
}

void read_request(const JsonValue& json, Hello& hello) {
  // The rest of another protocol's hello need not make sense in this one.
  hello.protocol = json.at("protocol").integer({INT32_MIN, INT32_MAX});
  if (hello.protocol != protocol_version) return;
  Decoder{}.fields(json, hello);
  if (!hello.resume) json.at("players").items({0, max_seats_per_client});
  for (const auto& [key, secret] : {std::pair{"id", hello.id}, std::pair{"device", hello.device}}) {
    if (secret && (secret->empty() || length_of(*secret) > max_id_length))
      json.at(key).expected("1 to 64 characters");
  }
}

/// A spectator's number is its person's.
template <class Message>
void read_target(const JsonValue& json, Message& message) {
  Decoder{}.fields(json, message);
  if (const JsonValue* spectator = json.find("spectator");
      spectator != nullptr && !message.person && !message.seat)
    Decoder{}.read(*spectator, message.person, may_omit);
}

void read_request(const JsonValue& json, Mute& mute) {
  read_target(json, mute);
}

void read_request(const JsonValue& json, Kick& kick) {
  read_target(json, kick);
  if (!kick.person) json.at("seat").integer(seat_range);
}

void read_request(const JsonValue& json, SetHost& set) {
  Decoder{}.fields(json, set);
  if (!set.person) json.at("seat").integer(seat_range);
}

void read_request(const JsonValue& json, SetTables& set) {
  Decoder{}.fields(json, set);
  if (set.size > 0 && set.size < least_table_size) json.at("size").expected("0, or from 2 to 64");
}

void read_request(const JsonValue& json, Say& say) {
  Decoder{}.fields(json, say);
  if (say.text.empty() || length_of(say.text) > max_chat_length)
    json.at("text").expected("1 to 200 characters");
}

void read_request(const JsonValue& json, Fetch& fetch) {
  Decoder{}.fields(json, fetch);
  if (length_of(fetch.round) > max_id_length) json.at("round").expected("at most 64 characters");
}

void read_request(const JsonValue& json, Configure& configure) {
  json.at("rules").members();
  try {
    Decoder{}.fields(json, configure);
  } catch (const BadValue& fault) {
    configure.fault = fault.what();
  }
}

template <class T>
bool is_given(const T& /*value*/) {
  return true;
}

template <class T>
bool is_given(const std::optional<T>& value) {
  return value.has_value();
}

}  // namespace

std::string encode_client(const ClientMessage& message) {
  JsonWriter out;
  Encoder encoder{out};
  const auto write_given = [&]<class Message>(const Message& it) {
    describe(Of<Message>{}, [&](std::string_view name, auto member, Spec spec = {}) {
      if (is_given(it.*member)) encoder.field(name, it.*member, spec);
    });
  };
  out.object([&] {
    encoder.field("type", client_types[message.index()]);
    std::visit(write_given, message);
  });
  return out.take_line();
}

std::string encode_discover_datagram() {
  std::string text = encode_client(Discover{});
  text.pop_back();
  text.resize(discover_bytes, ' ');
  return text;
}

ClientMessage decode_client(std::string_view line) {
  const JsonValue json = parse_line(line);
  const std::string& type = json.at("type").text();
  auto message = alternative_named<ClientMessage>(client_types, type);
  if (!message) throw BadValue{"unknown type " + in_quotes(type)};
  std::visit([&](auto& it) { read_request(json, it); }, *message);
  return std::move(*message);
}

}  // namespace interlace
