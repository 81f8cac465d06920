// An operator's prototype for graphs. Its definition says the same, so this is passed over.
#pragma once
#include "host.h"

namespace jascend {
struct Prototype {
    constexpr Prototype next() const { return {}; }
};
}

#define REG_OP(Operator) inline constexpr auto jascend_prototype_of_##Operator = ::jascend::Prototype()
#define OP_END_FACTORY_REG(Operator) next();
#define INPUT(...) next()
#define OPTIONAL_INPUT(...) next()
#define DYNAMIC_INPUT(...) next()
#define OUTPUT(...) next()
#define DYNAMIC_OUTPUT(...) next()
#define ATTR(...) next()
#define REQUIRED_ATTR(...) next()
#define DATATYPE(...) next()
