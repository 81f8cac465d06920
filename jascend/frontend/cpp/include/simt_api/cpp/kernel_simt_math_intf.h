// Written by ./dev api. Do not edit it.
#pragma once
#include "../../jascend/threads.h"
