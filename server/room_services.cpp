#include "server/room_services.hpp"

#include <utility>
#include <vector>

#include "server/workshop/examination.hpp"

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
      bots(room.is_trial_ ? room.threads_->trial_room_bots : room.threads_->bots,
           room.on_loop<std::vector<BotMove>>(table, [table](Room& it, OfTable& own, const auto& moves) {
             own.bots.play(moves, it, table);
           })) {}

Hub::Hooks RoomServices::hooks(asio::io_context& io, Archive& archive, ShelfStore& shelf, Threads& threads,
                               bool is_trial) {
  const auto self = std::make_shared<RoomServices>(io, archive, shelf, threads, is_trial);
  return {
      .record =
          [self](TableNumber table, const Record& record) {
            if (self->is_trial_) return;
            OfTable& own = self->of(table);
            own.recorder.record(record);
            own.recaps.record(record, own.recorder.round(), own.recorder.date());
          },
      .run =
          [self](const ShelfErrand& errand) { std::visit([&](const auto& it) { self->run(it); }, errand); },
      .published = [self](TableNumber table, Feed& feed) { self->of(table).bots.look(feed); },
      .settled =
          [self](Hub& hub) {
            self->hub_ = &hub;
            self->alarm_.set(hub.next_wake());
          }};
}

RoomServices::RoomServices(asio::io_context& io, Archive& archive, ShelfStore& shelf, Threads& threads,
                           bool is_trial)
    : io_(&io),
      archive_(&archive),
      shelf_(&shelf),
      threads_(&threads),
      is_trial_(is_trial),
      alarm_(io, [this] { hub_->advance(platform::now()); }) {}

void RoomServices::run(const Examination& examination) {
  const auto finish =
      on_loop<std::optional<StageReport>>(1, [examination](Room& room, OfTable&, const auto& report) {
        room.with_shelf([&](Shelf& shelf) { shelf.take_report(examination, report); });
      });
  const auto work = [finish, examination, weak = weak_from_this()] {
    if (!weak.expired()) finish(report_on(examination));
  };
  if (!threads_->examinations.post(work)) finish(std::nullopt);
}

void RoomServices::run(const BotTrial& trial) {
  const auto tell = on_loop<std::optional<BotRuns>>(1, [trial](Room& room, OfTable&, const auto& runs) {
    room.with_shelf([&](Shelf& shelf) { shelf.take_runs(trial.person, runs); });
  });
  const auto work = [tell, trial, weak = weak_from_this()] {
    let_bots_try(trial.stage, [&] { return !weak.expired(); }, tell);
  };
  if (!threads_->bot_trials.post(work)) tell(std::nullopt);
}

RoomServices::OfTable& RoomServices::of(TableNumber table) {
  while (std::ssize(tables_) < table)
    tables_.emplace_back(*this, static_cast<TableNumber>(tables_.size()) + 1);
  return tables_[table - 1];
}

}  // namespace interlace
