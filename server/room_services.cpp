#include "server/room_services.hpp"

#include <utility>
#include <vector>

namespace interlace {

template <class... Arguments, class Work>
std::function<void(Arguments...)> RoomServices::on_loop(TableNumber table, Work work) {
  return [io = io_, weak = weak_from_this(), table, work](Arguments... arguments) {
    asio::post(*io, [weak, table, work, ... given = std::move(arguments)] {
      if (const auto self = weak.lock())
        self->hub_->with_room(platform::now(), [&](Room& room) { work(room, self->of(table), given...); });
    });
  };
}

// A slow disk may answer when a later round is over.
RoomServices::OfTable::OfTable(RoomServices& room, TableNumber table)
    : recorder(*room.archive_, room.on_loop<int, HighScores>(
                                   table,
                                   [table](Room& it, OfTable& own, int round, const HighScores& scores) {
                                     it.show_scores(scores, round == own.recorder.round(), table);
                                   })),
      recaps(room.threads_->recaps,
             room.on_loop<int, std::shared_ptr<const KeptRound>>(
                 table, [table](Room& it, OfTable& own, int round,
                                const auto& kept) { it.offer(kept, round == own.recorder.round(), table); })),
      bots(room.threads_->bots,
           room.on_loop<std::vector<BotMove>>(table, [table](Room& it, OfTable& own, const auto& moves) {
             own.bots.play(moves, it, table);
           })) {}

Hub::Hooks RoomServices::hooks(asio::io_context& io, Archive& archive, Threads& threads) {
  const auto self = std::make_shared<RoomServices>(io, archive, threads);
  return {.record =
              [self](TableNumber table, const Record& record) {
                OfTable& own = self->of(table);
                own.recorder.record(record);
                own.recaps.record(record, own.recorder.round(), own.recorder.date());
              },
          .published = [self](TableNumber table, Feed& feed) { self->of(table).bots.look(feed); },
          .settled =
              [self](Hub& hub) {
                self->hub_ = &hub;
                self->alarm_.set(hub.next_wake());
              }};
}

RoomServices::RoomServices(asio::io_context& io, Archive& archive, Threads& threads)
    : io_(&io),
      archive_(&archive),
      threads_(&threads),
      alarm_(io, [this] { hub_->advance(platform::now()); }) {}

RoomServices::OfTable& RoomServices::of(TableNumber table) {
  while (std::ssize(tables_) < table)
    tables_.emplace_back(*this, static_cast<TableNumber>(tables_.size()) + 1);
  return tables_[table - 1];
}

}  // namespace interlace
