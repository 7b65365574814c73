#include "proto/files/stage_file.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("a stage that is dropped on the title is chosen, and is on the shelf", "[shelf]") {
  Rig rig;
  Stage stage = *built_in_stage("heave");
  stage.title = {{{"en", "Mine"}}};
  // With its spaces, it takes several lines to send.
  rig.app().take_stage(
      rig.folder().write("mine.json", std::string(9000, ' ') + encode_stage(SharedStage{stage})));
  REQUIRE(rig.comes_to_show("Mine"));
  rig.tap({"Escape"});
  rig.click("Our stages");
  REQUIRE(rig.comes_to_show("Remove"));
  rig.click("Remove");
  CHECK(rig.shows("Remove Mine"));
}

TEST_CASE("a pasted link is offered to the room, and other text is not", "[shelf]") {
  Rig rig;
  rig.join(crowd_in(Phase::lobby, 2), keyboard_players(1, {}), {1});
  InputEvent paste = press("V");
  paste.control = true;
  for (const char* text : {"my password", "http://club/workshop/#stage=abc"}) {
    rig.pasted = text;
    rig.take(paste);
    rig.take(release("V"));
  }
  CHECK(rig.script.all<OfferStage>() == std::vector<OfferStage>{{"http://club/workshop/#stage=abc"}});
}

TEST_CASE("the host answers the offer that is shown", "[shelf]") {
  Rig rig;
  rig.join(crowd_in(Phase::lobby, 2), keyboard_players(1, {}), {0});
  rig.hear(Role{true});
  rig.hear(Offers{{{.id = "room-4", .title = {{{"en", "Hill"}}}, .picture = {"*.", "#_"}, .from = "Bo"}}});
  rig.click("1 stage is offered");
  CHECK(rig.shows("Offered by Bo"));
  rig.double_click("Accept");
  CHECK(rig.script.all<AnswerOffer>() == std::vector<AnswerOffer>{{"room-4"}});
}

}  // namespace interlace::test
