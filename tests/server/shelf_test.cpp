#include "proto/files/stage_file.hpp"
#include "server/workshop/examination.hpp"
#include "server/workshop/stage_link.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// Its crate falls into its dock by itself.
const std::string easy_stage = R"({"format": 2, "title": "<b>Easy</b>", "height": 10, "hook_ticks": null,
  "crates": [{"second": 0, "col": 1, "row": 5, "dock": {"col": 0, "width": 4}}]})";

ShelfList shelf_of(Guest& guest) {
  guest.send(ListShelf{});
  return guest.heard<ShelfList>().back();
}

}  // namespace

TEST_CASE("a guest's stage is played only once the host accepts it, and then earns stars on the shelf") {
  PretendServer server;
  Guest& host = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  bo.send(StageText{easy_stage.substr(0, 20)});
  bo.send(OfferStage{easy_stage.substr(20)});
  CHECK(server.run_errands().empty());
  CHECK(bo.heard<Offers>().empty());
  const StageCard offer = host.heard<Offers>().back().offers.at(0);
  CHECK(offer.from == "Bo");
  bo.send(AnswerOffer{offer.id});
  CHECK(bo.take_reason() == "not_host");
  CHECK(shelf_of(bo).stages.empty());

  host.send(AnswerOffer{offer.id});
  CHECK(server.run_errands().back().stage == parse_stage(easy_stage));
  CHECK(bo.view().rules.stage->title.in("en") == "<b>Easy</b>");
  host.send(Start{});
  server.pass(20s);
  CHECK(shelf_of(bo).stages.at(0).stars == 3);
  host.send(RenameStage{shelf_of(bo).stages.at(0).id, "Harder"});
  CHECK(shelf_of(bo).stages.at(0).title.in("en") == "Harder");
  CHECK(shelf_of(bo).stages.at(0).stars == 3);
}

TEST_CASE("an offer that cannot be read or won, or is too long, is refused with its cause") {
  PretendServer server;
  Guest& host = server.visit("Ana");
  host.send(OfferStage{"```json\n" + easy_stage + "\n```"});
  server.run_errands();
  CHECK_THAT(host.heard<Error>().back().message, has_words("line 1") && has_words("fence"));
  host.send(OfferStage{
      R"({"format": 2, "title": "Wall", "crates": [{"second": 0, "col": 0, "dock": {"col": 9, "width": 4}}]})"});
  server.run_errands();
  CHECK(host.heard<Error>().back().reason == "stage_unwinnable");
  for (int part = 0; part < 7; ++part) host.send(StageText{std::string(10'000, ' ')});
  host.send(OfferStage{easy_stage});
  server.run_errands();
  CHECK_THAT(host.heard<Error>().back().message, has_words("64 KiB"));
  CHECK(shelf_of(host).stages.empty());
}

TEST_CASE("the stage that the server began with stays on the shelf") {
  PretendServer server{{.rules = with_stage({}, parse_stage(easy_stage))}};
  Guest& host = server.visit("Ana");
  host.send(Configure{change_to(rules_of(Preset::tug))});
  host.send(ChooseStage{shelf_of(host).stages.at(0).id});
  CHECK(host.view().rules == with_stage({}, parse_stage(easy_stage)));
}

TEST_CASE("a guests' room plays the server's stages, changes none, and keeps its own to itself") {
  PretendServer server{{.max_rooms = 1}};
  const SharedStage stored = built_in_stage("heave");
  server.rooms().show_shelf(Shared{ShelfContents{{{"file-1", stored, course_of(*stored)}}}}, server.now());
  Guest& main = server.visit("Ana");
  Guest& bo = server.greet({.players = {"Bo"}, .room = "new"});
  bo.send(RemoveStage{"file-1"});
  CHECK(bo.take_reason() == "not_your_shelf");
  bo.send(OfferStage{link_of(parse_stage(easy_stage))});
  CHECK(server.run_errands().empty());
  CHECK(server.run_errands().empty());
  CHECK(shelf_of(bo).stages.size() == 2);
  CHECK(shelf_of(main).stages.size() == 1);
}

TEST_CASE("a trial room is one person's, also where a window hosts, and leaves nothing behind") {
  PretendServer server{{.password = "secret", .embedded = true}};
  CHECK(server.greet({.room = "try"}).take_reason() == "no_password");
  Guest& ana = server.greet({.players = {"Ana"}, .password = "secret", .room = "try"});
  CHECK(server.greet({.players = {"Bo"}, .password = "secret", .room = "try"}).view().seats.size() == 1);
  CHECK(server.greet({.password = "secret", .room = "-2"}).take_reason() == "no_room");
  ana.send(Configure{change_to(with_stage({}, built_in_stage("first")))});
  ana.send(Start{});
  CHECK(ana.view().phase == Phase::playing);
  CHECK(server.view().phase == Phase::lobby);
  CHECK(server.rooms().list(true).rooms.empty());
  ana.break_off();
  server.pass(1s);
  CHECK(server.rooms().hubs().size() == 2);
}

TEST_CASE("bots try a stage in crews of one, two and four, and stop when nobody waits for them") {
  const bool is_wanted = GENERATE(true, false);
  BotRuns last;
  let_bots_try(parse_stage(easy_stage), [&] { return is_wanted; }, [&](const BotRuns& runs) { last = runs; });
  CHECK(last.done);
  CHECK(last.runs.at(2) == (is_wanted ? BotRun{4, 100, 3, true} : BotRun{4, 0, 0, false}));
  CHECK(last.suggested == (is_wanted ? std::vector{35, 65, 90} : std::vector<int>{}));
}

}  // namespace interlace::test
