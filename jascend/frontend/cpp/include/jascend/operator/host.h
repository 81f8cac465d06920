// What each of an operator's host files begins with. It is compiled once for all of them.
#pragma once
#include <limits.h>
#include <stdarg.h>

#include <array>
#include <cassert>
#include <cfloat>
#include <iostream>
#include <limits>
#include <list>
#include <mutex>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "definitions.h"

// The vendor's headers let these out.
using std::string, std::vector, std::map, std::pair, std::to_string, std::unique_ptr, std::make_shared;
