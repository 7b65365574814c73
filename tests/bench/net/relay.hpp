#pragma once

namespace interlace::bench {

/// The floor: a server with no game and no JSON. It echoes what a client sends at once, and passes it on to
/// the others, merged, at most every 4 ms. Listens on a free port of 127.0.0.1, prints it, and runs until
/// killed.
void run_relay();

}  // namespace interlace::bench
