// Written by ./dev api. Do not edit it.
#pragma once
#include "../tiling/platform/platform_ascendc.h"
