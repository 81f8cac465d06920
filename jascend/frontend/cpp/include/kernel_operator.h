// The classic API and the high-level API.
#pragma once
#include <assert.h>
#include <math.h>

#include "jascend/framework.h"
#include "jascend/high_level_forms.h"
#include "jascend/instructions.h"
#include "jascend/internals.h"
#include "jascend/pipes.h"
#include "jascend/reg.h"
#include "jascend/scalar_unit.h"
