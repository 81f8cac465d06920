// What the host can ask about the chip.
#pragma once
#include "../../jascend/language.h"

namespace platform_ascendc {

enum class CoreMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, FB, BT };

class PlatformAscendC {
public:
    uint32_t GetCoreNum() const { return GetCoreNumAiv(); }
    uint32_t GetCoreNumAiv() const { return jascend::call<uint32_t>("platform.vector_cores"); }
    uint32_t GetCoreNumAic() const { return jascend::call<uint32_t>("platform.cube_cores"); }
    uint32_t GetLibApiWorkSpaceSize() const { return 16 << 20; }
    void GetCoreMemSize(CoreMemType memory, uint64_t& size) const
    {
        constexpr const char* names[] = {"L0A", "L0B", "L0C", "L1", "L2", "UB", "GM", "FB", "BT"};
        size = jascend::call<uint64_t>("platform.memory_size", names[int(memory)]);
    }
};

struct PlatformAscendCManager {
    static PlatformAscendC* GetInstance(const char* = nullptr) { static PlatformAscendC platform; return &platform; }
};

}  // namespace platform_ascendc
