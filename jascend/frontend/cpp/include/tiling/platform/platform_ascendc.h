// What the host can ask about the chip.
#pragma once
#include <string>

#include "../../jascend/language.h"

enum class NpuArch : uint32_t {
    DAV_1001 = 1001, DAV_2002 = 2002, DAV_2102 = 2102, DAV_2201 = 2201, DAV_3002 = 3002, DAV_3003 = 3003, DAV_3102 = 3102,
    DAV_3113 = 3113, DAV_3510 = 3510, DAV_5102 = 5102, DAV_RESV = 0xFFFF
};

namespace fe {

enum class LocalMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, FB, BT, RESERVED };

class PlatFormInfos {
public:
    uint32_t GetCoreNum() const { return jascend::call<uint32_t>("platform.vector_cores"); }
    uint32_t GetCoreNumByType(const std::string& type) const
    {
        return type == "VectorCore" ? GetCoreNum() : jascend::call<uint32_t>("platform.cube_cores");
    }
    void GetLocalMemSize(LocalMemType memory, uint64_t& size) const
    {
        constexpr const char* names[] = {"L0A", "L0B", "L0C", "L1", "L2", "UB", "GM", "FB", "BT"};
        size = jascend::call<uint64_t>("platform.memory_size", names[int(memory)]);
    }
    bool GetPlatformRes(const std::string& section, const std::string& key, std::string& value) const
    {
        value.resize(jascend::call<size_t>("platform.entry", section.c_str(), key.c_str()));
        for (size_t place = 0; place < value.size(); ++place) value[place] = jascend::take<int>(place + 1);
        return true;
    }
    bool GetPlatformResWithLock(const std::string& section, const std::string& key, std::string& value) const
    {
        return GetPlatformRes(section, key, value);
    }
};
inline PlatFormInfos platform;

}  // namespace fe

namespace platform_ascendc {

using CoreMemType = fe::LocalMemType;
enum class ReservedSize { RESERVED_SIZE_8K, RESERVED_SIZE_16K, RESERVED_SIZE_32K };
enum class SocVersion {
    ASCEND910, ASCEND910B, ASCEND310P, ASCEND310B, ASCEND950, ASCEND910_95 = ASCEND950, AS31XM1, ASCEND031, ASCEND035,
    ASCEND310, ASCEND610, ASCEND610Lite, ASCEND910_93, ASCEND910_55, BS9SX1A, BS9SX2A, MC61AM21A, MC62, MC62CM12A, KIRINX90,
    KIRIN9030, ASCEND350, RESERVED_VERSION = 99999
};

class PlatformAscendC {
public:
    explicit PlatformAscendC(const fe::PlatFormInfos* = nullptr) {}
    uint32_t GetCoreNum() const { return GetCoreNumAiv(); }
    uint32_t GetCoreNumAiv() const { return fe::platform.GetCoreNum(); }
    uint32_t GetCoreNumAic() const { return fe::platform.GetCoreNumByType("AiCore"); }
    uint32_t GetCoreNumVector() const { return jascend::call<uint32_t>("platform.extra_vector_cores"); }
    uint32_t GetLibApiWorkSpaceSize() const { return is_split() ? 16 << 20 : 2 << 20; }
    uint32_t GetVecRegLen() const { return GetCurNpuArch() == NpuArch::DAV_3510 ? 256 : 0; }
    NpuArch GetCurNpuArch() const { return NpuArch(jascend::call<uint32_t>("platform.architecture")); }
    // The A3 counts as a 910B.
    SocVersion GetSocVersion() const
    {
        switch (GetCurNpuArch()) {
            case NpuArch::DAV_1001: return SocVersion::ASCEND910;
            case NpuArch::DAV_2002: return SocVersion::ASCEND310P;
            case NpuArch::DAV_3002: return SocVersion::ASCEND310B;
            case NpuArch::DAV_3003: return SocVersion::KIRINX90;
            case NpuArch::DAV_3113: return SocVersion::KIRIN9030;
            case NpuArch::DAV_3510: return SocVersion::ASCEND950;
            default: return SocVersion::ASCEND910B;
        }
    }
    void GetCoreMemSize(CoreMemType memory, uint64_t& size) const
    {
        fe::platform.GetLocalMemSize(memory, size);
        const bool has_messages = GetCurNpuArch() == NpuArch::DAV_2201 && (memory == CoreMemType::UB || memory == CoreMemType::L1);
        size -= (has_messages ? 256 : 0) + (memory == CoreMemType::UB ? reserved_ : 0);
    }
    void ReserveLocalMemory(ReservedSize size) { reserved_ = 8192 << int(size); }
    uint32_t CalcTschNumBlocks(uint32_t slices, uint32_t cubes, uint32_t vectors) const
    {
        if (!cubes || cubes > vectors) return slices;
        const uint32_t ratio = vectors / cubes, blocks = (slices + ratio - 1) / ratio;
        return ratio == 2 && blocks > cubes ? 0 : blocks;
    }
    uint32_t CalcTschBlockDim(uint32_t slices, uint32_t cubes, uint32_t vectors) const { return CalcTschNumBlocks(slices, cubes, vectors); }

private:
    bool is_split() const { return GetCurNpuArch() == NpuArch::DAV_2201 || GetCurNpuArch() == NpuArch::DAV_3510; }
    uint32_t reserved_ = 0;
};

struct PlatformAscendCManager {
    static PlatformAscendC* GetInstance(const char* = nullptr) { static PlatformAscendC platform; return &platform; }
};

}  // namespace platform_ascendc
