// Written by ./dev api. Do not edit it.
#pragma once
#include "../asc_simd.h"
