#include "proto/wire/server_codec.hpp"

#include "proto/files/score_codec.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/files/translations_codec.hpp"
#include "proto/json/display_fields.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/json/tagged.hpp"
#include "proto/wire/keyword_set.hpp"
#include "proto/wire/ping_id.hpp"
#include "proto/wire/view_read.hpp"
#include "proto/wire/view_write.hpp"

namespace interlace {

// These are found by argument-dependent lookup, which does not see into an unnamed namespace.

void describe(Of<Welcome> /*tag*/, const auto& field) {
  field("protocol", &Welcome::protocol);
  field("server", &Welcome::server);
  field("seats", &Welcome::seats, a_seat);
  field("resume", &Welcome::resume);
  field("features", &Welcome::features, may_omit);
  field("urls", &Welcome::urls, may_omit);
  field("person", &Welcome::person, may_omit);
  field("room", &Welcome::room, may_omit);
  field("table", &Welcome::table, a_table);
}

void describe(Of<Role> /*tag*/, const auto& field) {
  field("host", &Role::host);
  field("may", &Role::may, may_omit);
}

void describe(Of<Seated> /*tag*/, const auto& field) {
  field("seats", &Seated::seats, a_seat);
  field("table", &Seated::table, a_table);
}

void describe(Of<RosterEntry> /*tag*/, const auto& field) {
  field("line", &RosterEntry::line);
  field("person", &RosterEntry::person);
  field("name", &RosterEntry::name);
  field("asked", &RosterEntry::asked);
  field("table", &RosterEntry::table, a_table);
  field("points", &RosterEntry::points);
  field("away", &RosterEntry::away);
  field("muted", &RosterEntry::muted);
}

void describe(Of<Roster> /*tag*/, const auto& field) {
  field("players", &Roster::players);
}

void describe(Of<TableSketch> /*tag*/, const auto& field) {
  field("table", &TableSketch::table, a_table);
  field("phase", &TableSketch::phase);
  field("names", &TableSketch::names);
  field("score", &TableSketch::score, a_total);
  field("place", &TableSketch::place, a_table);
  field("rows", &TableSketch::rows);
}

void describe(Of<TableSketches> /*tag*/, const auto& field) {
  field("tables", &TableSketches::tables);
}

void describe(Of<RoomEntry> /*tag*/, const auto& field) {
  field("room", &RoomEntry::room);
  field("host", &RoomEntry::host);
  field("players", &RoomEntry::players, a_count);
  field("phase", &RoomEntry::phase);
  field("listed", &RoomEntry::listed);
}

void describe(Of<RoomList> /*tag*/, const auto& field) {
  field("rooms", &RoomList::rooms);
}

void describe(Of<StageProblem> /*tag*/, const auto& field) {
  field("text", &StageProblem::text);
  field("row", &StageProblem::row);
  field("col", &StageProblem::col);
  field("crate", &StageProblem::crate);
}

void describe(Of<StageReport> /*tag*/, const auto& field) {
  field("stage", &StageReport::stage);
  field("fault", &StageReport::fault);
  field("line", &StageReport::line);
  field("link", &StageReport::link);
  field("problems", &StageReport::problems);
  field("can_be_won", &StageReport::can_be_won);
}

void describe(Of<StageCard> /*tag*/, const auto& field) {
  field("id", &StageCard::id);
  field("title", &StageCard::title);
  field("hint", &StageCard::hint);
  field("harbour", &StageCard::harbour);
  field("picture", &StageCard::picture);
  field("stars", &StageCard::stars, Spec{{0, max_stars}});
  field("scores", &StageCard::scores);
  field("may_change", &StageCard::may_change);
  field("from", &StageCard::from);
}

void describe(Of<ShelfList> /*tag*/, const auto& field) {
  field("stages", &ShelfList::stages);
  field("faults", &ShelfList::faults);
}

void describe(Of<Offers> /*tag*/, const auto& field) {
  field("offers", &Offers::offers);
}

void describe(Of<BotRun> /*tag*/, const auto& field) {
  field("bots", &BotRun::bots);
  field("percent", &BotRun::percent);
  field("stars", &BotRun::stars);
  field("finished", &BotRun::finished);
}

void describe(Of<BotRuns> /*tag*/, const auto& field) {
  field("runs", &BotRuns::runs);
  field("suggested", &BotRuns::suggested);
  field("done", &BotRuns::done);
}

void describe(Of<Chat> /*tag*/, const auto& field) {
  field("from", &Chat::from);
  field("text", &Chat::text);
  field("seat", &Chat::seat, Spec{seat_range, false});
  field("spectator", &Chat::spectator, may_omit);
  field("reason", &Chat::reason, may_omit);
}

void describe(Of<Spectator> /*tag*/, const auto& field) {
  field("spectator", &Spectator::spectator);
  field("muted", &Spectator::muted);
}

void describe(Of<Spectators> /*tag*/, const auto& field) {
  field("spectators", &Spectators::spectators);
}

void describe(Of<Ban> /*tag*/, const auto& field) {
  field("person", &Ban::person);
  field("name", &Ban::name);
}

void describe(Of<Bans> /*tag*/, const auto& field) {
  field("bans", &Bans::bans);
}

void describe(Of<Pong> /*tag*/, const auto& field) {
  field("id", &Pong::id);
}

void describe(Of<Error> /*tag*/, const auto& field) {
  field("code", &Error::code);
  field("message", &Error::message);
  field("fatal", &Error::fatal);
  field("reason", &Error::reason, may_omit);
  field("arguments", &Error::arguments, may_omit);
}

void describe(Of<ServerInfo> /*tag*/, const auto& field) {
  field("protocol", &ServerInfo::protocol);
  field("id", &ServerInfo::id);
  field("name", &ServerInfo::name);
  field("port", &ServerInfo::port);
  field("players", &ServerInfo::players, Spec{{0, 9999}});
  field("phase", &ServerInfo::phase);
  field("password", &ServerInfo::password);
  field("address", &ServerInfo::address, may_omit);
  field("rooms", &ServerInfo::rooms, may_omit);
}

void describe(Of<HighScores> /*tag*/, const auto& field) {
  field("entries", &HighScores::entries);
  field("rank", &HighScores::rank, Spec{{1, std::numeric_limits<int>::max()}});
}

void describe(Of<Highlight> /*tag*/, const auto& field) {
  field("kind", &Highlight::kind);
  field("tick", &Highlight::tick, Spec{{0, max_ticks}});
  field("seat", &Highlight::seat, a_seat);
  field("name", &Highlight::name);
  field("other", &Highlight::other);
  field("count", &Highlight::count);
  field("columns", &Highlight::columns);
}

void describe(Of<Recap> /*tag*/, const auto& field) {
  field("round", &Recap::round);
  field("current", &Recap::current);
  field("lines", &Recap::lines);
  field("play", &Recap::play);
}

void describe(Of<Part> /*tag*/, const auto& field) {
  field("round", &Part::round);
  field("item", &Part::item);
  field("from", &Part::from, Spec{{0, std::numeric_limits<int>::max() - 1}});
  field("next", &Part::next);
  field("text", &Part::text);
}

namespace {

/// The `type` of each alternative of ServerMessage, in order.
constexpr auto server_types = std::to_array<std::string_view>(
    {"welcome", "snapshot", "role",       "seats", "chat",  "pong",   "error",
     "server",  "scores",   "spectators", "recap", "part",  "bans",   "snapshot",
     "roster",  "tables",   "rooms",      "stage", "shelf", "offers", "bot_runs"});

void tame(std::string& text, int length) {
  text = printable(text, length);
}

template <class T>
void keep_first(std::vector<T>& items, std::size_t most) {
  if (items.size() > most) items.resize(most);
}

void tame(std::vector<std::string>& texts, std::size_t most, int length) {
  keep_first(texts, most);
  for (std::string& text : texts) tame(text, length);
}

void check_own_seats(const std::vector<Seat>& seats) {
  SeatSet distinct;
  for (const Seat seat : seats) distinct.insert(seat);
  if (distinct.size() != std::ssize(seats) || distinct.size() > max_seats_per_client) {
    throw BadValue{"\"seats\" must be at most 8 different seats"};
  }
}

void make_safe(const auto& /*message*/) {}

void make_safe(Welcome& welcome) {
  tame(welcome.server, max_server_name_length);
  tame(welcome.resume, 256);
  tame(welcome.urls, 16, 400);
  if (welcome.room) tame(*welcome.room, max_name_length);
  check_own_seats(welcome.seats);
}

void make_safe(Seated& seated) {
  check_own_seats(seated.seats);
}

void make_safe(Chat& chat) {
  tame(chat.from, 2 * max_name_length);
  tame(chat.text, max_chat_length);
  if (chat.reason) tame(*chat.reason, 40);
}

void make_safe(Spectators& list) {
  keep_first(list.spectators, 256);
}

void make_safe(Bans& list) {
  keep_first(list.bans, 256);
  for (Ban& ban : list.bans) tame(ban.name, 2 * max_name_length);
}

void make_safe(Roster& roster) {
  keep_first(roster.players, max_hall_players);
  for (RosterEntry& player : roster.players) {
    tame(player.name, 2 * max_name_length);
    if (player.asked) tame(*player.asked, 2 * max_name_length);
  }
}

void make_safe(TableSketches& sketches) {
  keep_first(sketches.tables, max_tables);
  for (TableSketch& table : sketches.tables) {
    tame(table.names, max_seats, 2 * max_name_length);
    tame(table.rows, height_range.max, width_range.max);
  }
}

void make_safe(RoomList& list) {
  for (RoomEntry& entry : list.rooms) {
    tame(entry.room, max_name_length);
    tame(entry.host, 2 * max_name_length);
  }
}

void tame(std::vector<StageCard>& cards) {
  keep_first(cards, 2 * std::size_t{max_shelf_stages});
  for (StageCard& card : cards) {
    tame(card.picture, height_range.max, width_range.max);
    tame(card.from, 2 * max_name_length);
    keep_first(card.scores, score_table_size);
    for (ScoreEntry& entry : card.scores) interlace::make_safe(entry);
  }
}

void make_safe(ShelfList& shelf) {
  tame(shelf.stages);
  tame(shelf.faults, max_shelf_stages, 400);
}

void make_safe(Offers& list) {
  tame(list.offers);
}

void make_safe(Recap& recap) {
  tame(recap.round, max_id_length);
  if (!recap.play) return;
  tame(recap.play->name, 2 * max_name_length);
  tame(recap.play->other, 2 * max_name_length);
}

void make_safe(Error& error) {
  tame(error.code, 40);
  tame(error.message, 400);
  tame(error.reason, 40);
  tame(error.arguments, 8, 400);
}

void make_safe(ServerInfo& info) {
  tame(info.id, 64);
  if (info.address) tame(*info.address, 64);
  tame(info.name, max_server_name_length);
}

void make_safe(HighScores& scores) {
  keep_first(scores.entries, score_table_size);
  for (ScoreEntry& entry : scores.entries) interlace::make_safe(entry);
  if (scores.rank > std::ssize(scores.entries)) scores.rank.reset();
}

template <class Message>
void read_reply(const JsonValue& json, Message& message) {
  Decoder{}.fields(json, message);
  make_safe(message);
}

void read_reply(const JsonValue& json, Recap& recap) {
  try {
    Decoder{}.fields(json, recap);
  } catch (const BadValue&) {
    // A newer kind of play must not cost the recording.
    if (recap.lines == 0) throw;
  }
  make_safe(recap);
}

void read_reply(const JsonValue& json, State& state) {
  state = read_snapshot(json);
}

void read_reply(const JsonValue& json, YardState& yard) {
  yard.state = read_snapshot(json);
}

}  // namespace

std::string encode_server(const ServerMessage& message) {
  return std::visit(
      [&]<class Message>(const Message& it) {
        if constexpr (std::same_as<Message, State>) {
          return encode_snapshot(*it.view, it.events, it.moments);
        } else if constexpr (std::same_as<Message, YardState>) {
          return encode_server(it.state);
        } else {
          JsonWriter out;
          Encoder encoder{out};
          out.object([&] {
            encoder.field("type", server_types[message.index()]);
            encoder.fields(it);
          });
          return out.take_line();
        }
      },
      message);
}

std::optional<ServerMessage> Mirror::decode(std::string_view line) {
  const JsonValue json = parse_line(line);
  const std::string& type = json.at("type").text();
  if (type == "snapshot" || type == "update") return decode_state(json, type == "update");
  auto message = alternative_named<ServerMessage>(server_types, type);
  if (message) std::visit([&](auto& it) { read_reply(json, it); }, *message);
  return message;
}

ServerMessage Mirror::decode_state(const JsonValue& json, bool is_update) {
  std::shared_ptr<const View>& view = is_of_yard(json) ? yard_ : view_;
  if (is_update && !view) throw BadValue{"an update came before any snapshot"};
  State state = is_update ? read_update(json, *view) : read_snapshot(json);
  view = state.view;
  if (view->is_yard) return YardState{std::move(state)};
  return state;
}

std::optional<ServerInfo> decode_server_info(std::string_view datagram) {
  try {
    const auto message = Mirror{}.decode(datagram);
    if (message && std::holds_alternative<ServerInfo>(*message)) return std::get<ServerInfo>(*message);
    return std::nullopt;
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

}  // namespace interlace
