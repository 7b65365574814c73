#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "server/bots/table_bots.hpp"
#include "server/hub/hub.hpp"
#include "server/net/alarm.hpp"
#include "server/store/recap_maker.hpp"
#include "server/store/round_recorder.hpp"
#include "server/store/shelf_store.hpp"

namespace interlace {

/// What one room needs of the machine: to be woken, and for each table a recording, a recap and its bots.
class RoomServices : public std::enable_shared_from_this<RoomServices> {
 public:
  /// All rooms use these, which must outlast them.
  struct Threads {
    Worker recaps{4096};
    Worker bots{4096};
    // So that nothing in the workshop holds up a round, and no trial by bots an editor:
    Worker trial_room_bots{4096};
    Worker examinations{256};
    Worker bot_trials{32};
  };

  /// The services live as long as the hooks do. Saving and logging are left for the caller to fill in. A
  /// trial room's rounds are not kept.
  static Hub::Hooks hooks(asio::io_context& io, Archive& archive, ShelfStore& shelf, Threads& threads,
                          bool is_trial);

  RoomServices(asio::io_context& io, Archive& archive, ShelfStore& shelf, Threads& threads, bool is_trial);

 private:
  struct OfTable {
    OfTable(RoomServices& room, TableNumber table);

    RoundRecorder recorder;
    RecapMaker recaps;
    TableBots bots;
  };

  OfTable& of(TableNumber table);
  void run(const Examination& examination);
  void run(const BotTrial& trial);
  void run(const ShelfChange& change) { shelf_->apply(change); }
  /// Makes a function that any thread may call, and that has `work` done on the loop's if the room is still
  /// open.
  template <class... Arguments, class Work>
  std::function<void(Arguments...)> on_loop(TableNumber table, Work work);

  asio::io_context* io_;
  Archive* archive_;
  ShelfStore* shelf_;
  Threads* threads_;
  bool is_trial_;
  Hub* hub_ = nullptr;
  Alarm alarm_;
  std::deque<OfTable> tables_;
};

}  // namespace interlace
