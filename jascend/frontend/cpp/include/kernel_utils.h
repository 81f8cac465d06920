// Written by ./dev api. Do not edit it.
#pragma once
#include "kernel_operator.h"
