#pragma once
#include <stdint.h>

#include "ascendc/host_api/tiling/template_argument.h"

struct Told {
    int64_t numbers[8];
};

ASCENDC_TPL_ARGS_DECL(Keyed, ASCENDC_TPL_BOOL_DECL(isNegated, 0, 1), ASCENDC_TPL_UINT_DECL(factor, 2, ASCENDC_TPL_UI_LIST, 3, 5, 7));
ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_BOOL_SEL(isNegated, 0, 1), ASCENDC_TPL_UINT_SEL(factor, ASCENDC_TPL_UI_LIST, 3, 5)));
