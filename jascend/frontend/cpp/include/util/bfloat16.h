// Written by ./dev api. Do not edit it.
#pragma once
#include "../jascend/operator/halves.h"
