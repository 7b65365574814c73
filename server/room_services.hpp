#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "server/bots/table_bots.hpp"
#include "server/hub/hub.hpp"
#include "server/net/alarm.hpp"
#include "server/store/recap_maker.hpp"
#include "server/store/round_recorder.hpp"

namespace interlace {

/// What one room needs of the machine: to be woken, and for each table a recording, a recap and its bots.
class RoomServices : public std::enable_shared_from_this<RoomServices> {
 public:
  /// All rooms use these, which must outlast them.
  struct Threads {
    Worker recaps{4096};
    Worker bots{4096};
  };

  /// The services live as long as the hooks do. Saving and logging are left for the caller to fill in.
  static Hub::Hooks hooks(asio::io_context& io, Archive& archive, Threads& threads);

  RoomServices(asio::io_context& io, Archive& archive, Threads& threads);

 private:
  struct OfTable {
    OfTable(RoomServices& room, TableNumber table);

    RoundRecorder recorder;
    RecapMaker recaps;
    TableBots bots;
  };

  OfTable& of(TableNumber table);
  /// Makes a function that any thread may call, and that has `work` done on the loop's if the room is still
  /// open.
  template <class... Arguments, class Work>
  std::function<void(Arguments...)> on_loop(TableNumber table, Work work);

  asio::io_context* io_;
  Archive* archive_;
  Threads* threads_;
  Hub* hub_ = nullptr;
  Alarm alarm_;
  std::deque<OfTable> tables_;
};

}  // namespace interlace
