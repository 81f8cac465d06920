// Written by ./dev api. Do not edit it.
#pragma once
#include "../jascend/reg.h"
