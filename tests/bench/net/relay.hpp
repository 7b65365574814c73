#pragma once

namespace interlace::bench {

/// The floor: it echoes each line to its sender at once, and passes it to the others of its room in merged
/// writes. Connections fill rooms of this size in the order in which they come. It serves until it is killed.
void run_relay(bool is_web, int room_size);

}  // namespace interlace::bench
