// Written by ./dev api. Do not edit it.
#pragma once
#include "../../tiling/tiling_api.h"
