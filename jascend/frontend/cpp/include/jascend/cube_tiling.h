// The tiling of a Matmul object. One struct serves the kernel, which reads its fields, and the host, which has accessors.
#pragma once
#include "cube_tiling_fields.h"
#include "language.h"

#define JASCEND_NAMED_FIELD(name, in_python) , jascend::named(#in_python, name)
#define JASCEND_TAKEN_FIELD(name, in_python) name = jascend::take<int32_t>(place++);
#define JASCEND_FIELD_WITH_ACCESSORS(name, in_python) \
    int32_t name = 0; \
    void set_##name(int32_t value) { name = value; } \
    int32_t get_##name() const { return name; }

namespace AscendC::tiling {

struct TCubeTiling {
    JASCEND_CUBE_TILING_FIELDS(JASCEND_FIELD_WITH_ACCESSORS)

    size_t GetDataSize() const { return sizeof *this; }
    void SaveToBuffer(void* buffer, size_t room) const { __builtin_memcpy(buffer, this, room < sizeof *this ? room : sizeof *this); }
    JASCEND_INLINE void push() const { jascend::make("adv.TCubeTiling" JASCEND_CUBE_TILING_FIELDS(JASCEND_NAMED_FIELD)); }
    JASCEND_INLINE void take()
    {
        int place = 0;
        JASCEND_CUBE_TILING_FIELDS(JASCEND_TAKEN_FIELD)
    }
};

}  // namespace AscendC::tiling

using AscendC::tiling::TCubeTiling;
