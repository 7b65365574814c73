#pragma once

#include <span>
#include <string>

#include "common/game/event.hpp"
#include "common/game/moment.hpp"
#include "proto/json/json_writer.hpp"

namespace interlace {

/// The cells of each rotation, by the shape's name.
void write_shapes(JsonWriter& out, const ShapeSet& shapes);

/// A `snapshot` line.
std::string encode_snapshot(const View& view, std::span<const Event> events,
                            std::span<const Moment> moments = {});

/// The line that brings a client from one view to the next: an `update` where one can, else a `snapshot`.
std::string encode_change(const View& before, const View& after, std::span<const Event> events,
                          std::span<const Moment> moments = {});
/// The same, where only the tick, these seats and the crates can differ. With null, the crates do not.
std::string encode_moves(std::span<const SeatView* const> seats_before,
                         const std::vector<Crate>* crates_before, const View& after,
                         std::span<const Event> events, std::span<const Moment> moments);

/// An event with its tick, as `simulate --events` prints it.
std::string encode_event(const Event& event, int tick, const ShapeSet& shapes);

/// The state as `simulate` prints it.
std::string encode_state(const View& view);

}  // namespace interlace
