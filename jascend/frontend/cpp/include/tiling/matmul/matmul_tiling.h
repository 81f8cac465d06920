// Written by ./dev api. Do not edit it.
#pragma once
#include "../tiling_api.h"
