#pragma once

#include <deque>
#include <map>
#include <string>

#include "common/base/time.hpp"

namespace interlace {

/// An address from which a wrong password has come.
struct Guesser {
  std::deque<Time> failures;  // the latest few
  Time last_check;
};

/// A server's rooms share these, so that another room buys nobody more.
struct AddressCounts {
  std::map<std::string, int> connections;
  std::map<std::string, Guesser> guessers;
};

}  // namespace interlace
