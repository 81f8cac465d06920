// The graph engine's names for types, formats and results.
#pragma once
#include <stdint.h>

#include <string>

#define JASCEND_DATA_TYPES(X) \
    X(FLOAT, 0, 4) X(FLOAT16, 1, 2) X(INT8, 2, 1) X(INT32, 3, 4) X(UINT8, 4, 1) X(INT16, 6, 2) X(UINT16, 7, 2) \
    X(UINT32, 8, 4) X(INT64, 9, 8) X(UINT64, 10, 8) X(DOUBLE, 11, 8) X(BOOL, 12, 1) X(STRING, 13, -1) \
    X(DUAL_SUB_INT8, 14, 1) X(DUAL_SUB_UINT8, 15, 1) X(COMPLEX64, 16, 8) X(COMPLEX128, 17, 16) X(QINT8, 18, 1) \
    X(QINT16, 19, 2) X(QINT32, 20, 4) X(QUINT8, 21, 1) X(QUINT16, 22, 2) X(RESOURCE, 23, 8) X(STRING_REF, 24, -1) \
    X(DUAL, 25, 5) X(VARIANT, 26, 8) X(BF16, 27, 2) X(UNDEFINED, 28, -1) X(INT4, 29, 1004) X(UINT1, 30, 1001) \
    X(INT2, 31, 1002) X(UINT2, 32, 1002) X(COMPLEX32, 33, 4) X(HIFLOAT8, 34, 1) X(FLOAT8_E5M2, 35, 1) \
    X(FLOAT8_E4M3FN, 36, 1) X(FLOAT8_E8M0, 37, 1) X(FLOAT6_E3M2, 38, 1006) X(FLOAT6_E2M3, 39, 1006) \
    X(FLOAT4_E2M1, 40, 1004) X(FLOAT4_E1M2, 41, 1004) X(HIFLOAT4, 42, 1004) X(MAX, 43, -1)
#define JASCEND_FORMATS(X) \
    X(NCHW, 0) X(NHWC, 1) X(ND, 2) X(NC1HWC0, 3) X(FRACTAL_Z, 4) X(C1HWNC0, 9) X(NC1HWC0_C04, 12) X(FRACTAL_Z_C04, 13) \
    X(CHWN, 14) X(HWCN, 16) X(C1HWNCoC0, 25) X(MD, 26) X(NDHWC, 27) X(FRACTAL_ZZ, 28) X(FRACTAL_NZ, 29) X(NCDHW, 30) \
    X(DHWCN, 31) X(NDC1HWC0, 32) X(FRACTAL_Z_3D, 33) X(CN, 34) X(NC, 35) X(DHWNC, 36) X(FRACTAL_ZN_LSTM, 38) \
    X(RESERVED, 40) X(ALL, 41) X(NULL, 42) X(ND_RNN_BIAS, 43) X(FRACTAL_ZN_RNN, 44) X(NCL, 47) X(C1HWC0, 49) \
    X(FRACTAL_NZ_C0_16, 50) X(FRACTAL_NZ_C0_32, 51) X(FRACTAL_NZ_C0_2, 52) X(FRACTAL_NZ_C0_4, 53) \
    X(FRACTAL_NZ_C0_8, 54) X(END, 55) X(MAX, 255)

namespace ge {

using char_t = char;
using float32_t = float;
using float64_t = double;
using graphStatus = uint32_t;
using Status = uint32_t;
constexpr graphStatus GRAPH_SUCCESS = 0, GRAPH_FAILED = 0xFFFFFFFF, GRAPH_PARAM_INVALID = 50331649;
constexpr graphStatus SUCCESS = GRAPH_SUCCESS, FAILED = GRAPH_FAILED;
constexpr int64_t UNKNOWN_DIM = -1, UNKNOWN_DIM_NUM = -2;
// A size above this is one in bits.
constexpr int32_t kDataTypeSizeBitOffset = 1000;

#define JASCEND_MEMBER(name, number, size) DT_##name = number,
enum DataType { JASCEND_DATA_TYPES(JASCEND_MEMBER) };
#undef JASCEND_MEMBER
#define JASCEND_MEMBER(name, number) FORMAT_##name = number,
enum Format { JASCEND_FORMATS(JASCEND_MEMBER) };
#undef JASCEND_MEMBER

inline int GetSizeByDataType(DataType type)
{
#define JASCEND_CASE(name, number, size) case number: return size;
    switch (int(type)) { JASCEND_DATA_TYPES(JASCEND_CASE) default: return -1; }
#undef JASCEND_CASE
}

inline int64_t GetSizeInBytes(int64_t count, DataType type)
{
    const int size = GetSizeByDataType(type);
    if (count < 0 || size < 0) return -1;
    return size > kDataTypeSizeBitOffset ? (count * (size - kDataTypeSizeBitOffset) + 7) / 8 : count * size;
}

inline int32_t GetPrimaryFormat(int32_t format) { return format & 0xFF; }

class AscendString {
public:
    AscendString(const char* text = "") : text_(text) {}
    const char* GetString() const { return text_.c_str(); }
    size_t GetLength() const { return text_.size(); }
    auto operator<=>(const AscendString&) const = default;

private:
    std::string text_;
};

struct TypeUtils {
    static bool GetDataTypeLength(DataType type, uint32_t& length)
    {
        return GetSizeByDataType(type) > 0 && (length = GetSizeByDataType(type));
    }
    static std::string DataTypeToSerialString(DataType type)
    {
#define JASCEND_CASE(name, number, size) case number: return "DT_" #name;
        switch (int(type)) { JASCEND_DATA_TYPES(JASCEND_CASE) default: return "UNDEFINED"; }
#undef JASCEND_CASE
    }
    static std::string FormatToSerialString(Format format)
    {
#define JASCEND_CASE(name, number) case number: return #name;
        switch (int(format)) { JASCEND_FORMATS(JASCEND_CASE) default: return "RESERVED"; }
#undef JASCEND_CASE
    }
    static AscendString DataTypeToAscendString(DataType type) { return DataTypeToSerialString(type).c_str(); }
    static AscendString FormatToAscendString(Format format) { return FormatToSerialString(format).c_str(); }
};

}  // namespace ge
