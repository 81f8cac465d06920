// An operator's definition, and the registry of its functions.
#pragma once
#include <deque>
#include <functional>
#include <map>

#include "contexts.h"

// A setting that changes neither what a call computes nor which calls are legal.
#define JASCEND_IGNORED(Name) auto& Name(const auto&...) { return *this; }

namespace ge { class Operator; }

namespace gert {

class OpImplRegisterV2 {
public:
    using InferShapeKernelFunc = ge::graphStatus (*)(InferShapeContext*);
    using InferDataTypeKernelFunc = ge::graphStatus (*)(InferDataTypeContext*);
    using TilingKernelFunc = ge::graphStatus (*)(TilingContext*);
    using TilingParseFunc = ge::graphStatus (*)(TilingParseContext*);

    static OpImplRegisterV2& of(const std::string& name)
    {
        static std::map<std::string, OpImplRegisterV2> all;
        return all[name];
    }
    auto& InferShape(InferShapeKernelFunc function) { return infer_shape = function, *this; }
    auto& InferDataType(InferDataTypeKernelFunc function) { return infer_types = function, *this; }
    auto& Tiling(TilingKernelFunc function, size_t = 0) { return tile = function, *this; }
    template <class CompileInfo> auto& TilingParse(TilingParseFunc function)
    {
        return parse = function, make_compile_info = []() -> void* { return new CompileInfo(); }, *this;
    }
    auto& InputsDataDependency(std::initializer_list<int32_t> ports) { return read_ports.insert(read_ports.end(), ports.begin(), ports.end()), *this; }
    auto& TilingInputsDataDependency(std::initializer_list<int32_t> ports, std::initializer_list<int> = {})
    {
        return InputsDataDependency(ports);
    }
    auto& OutputShapeDependOnCompute(std::initializer_list<int32_t> ports) { return open_ports = {ports.begin(), ports.end()}, *this; }
    auto& InferOutDataTypeSameWithFirstInput()
    {
        return InferDataType([](InferDataTypeContext* context) {
            for (Tensor& output : context->outputs.tensors) output.type = context->GetInputDataType(0);
            return ge::GRAPH_SUCCESS;
        });
    }
    JASCEND_IGNORED(PrivateAttr) JASCEND_IGNORED(InferShapeRange) JASCEND_IGNORED(GenSimplifiedKey) JASCEND_IGNORED(InferFormat)

    InferShapeKernelFunc infer_shape = nullptr;
    InferDataTypeKernelFunc infer_types = nullptr;
    TilingKernelFunc tile = nullptr;
    TilingParseFunc parse = nullptr;
    void* (*make_compile_info)() = nullptr;
    std::vector<int64_t> read_ports, open_ports;
};

enum TilingPlacement { TILING_ON_HOST, TILING_ON_AICPU };

}  // namespace gert

#define JASCEND_JOINED(a, b) a##b
#define JASCEND_UNIQUE(stem, number) JASCEND_JOINED(stem, number)
#define IMPL_OP(Operator) static auto& JASCEND_UNIQUE(jascend_functions_, __COUNTER__) = ::gert::OpImplRegisterV2::of(#Operator)
#define IMPL_OP_INFERSHAPE(Operator) IMPL_OP(Operator)
#define IMPL_OP_OPTILING(Operator) IMPL_OP(Operator)

namespace ops {

enum Option { IGNORE, OPTIONAL, REQUIRED, DYNAMIC, VIRTUAL };
enum class FormatCheckOption { DEFAULT, STRICT };
enum class DependScope { ALL, TILING };
enum class FollowType { ALL, DTYPE, FORMAT, SHAPE };
enum class CommentSection { CATEGORY, BRIEF, CONSTRAINTS, RESTRICTIONS, SEE, THIRDPARTYFWKCOMPAT };
enum class ScalarType { UINT64, INT64, UINT32, INT32, UINT16, INT16, UINT8, INT8, FLOAT32, FLOAT16 };

struct ScalarVar {
    ScalarType type;
    double value;
};

}  // namespace ops

namespace jascend {

template <class Item> Item& named_in(std::deque<Item>& items, const char* name)
{
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    return found == items.end() ? items.emplace_back(name) : *found;
}

// Each setting is kept as JSON under its name, since only Python reads it.
struct Settings {
    explicit Settings(const char* own = "") : name(own) {}

    static std::string json(const std::string& text)
    {
        std::string quoted = "\"";
        for (unsigned char letter : text) {
            char code[8];
            quoted += letter < ' ' || letter == '"' || letter == '\\' ? (snprintf(code, 8, "\\u%04x", letter), code) : std::string(1, letter);
        }
        return quoted + '"';
    }
    static std::string json(const char* text) { return json(std::string(text)); }
    static std::string json(bool flag) { return flag ? "true" : "false"; }
    static std::string json(double number)
    {
        char text[32];
        return snprintf(text, 32, "%.17g", number), std::isnan(number) ? "NaN" : std::isinf(number) ? &"-Infinity"[number > 0] : text;
    }
    static std::string json(float number) { return json(double(number)); }
    static std::string json(uint64_t number) { return std::to_string(number); }
    template <class T> static std::string json(T number) requires std::is_integral_v<T> || std::is_enum_v<T>
    {
        return std::to_string(int64_t(number));
    }
    static std::string json(const Settings& settings)
    {
        std::string text = "{\"name\": " + json(settings.name);
        for (const auto& [key, value] : settings.values) text += ", " + json(key) + ": " + value;
        return text + "}";
    }
    template <class Items> static std::string json(const Items& items) requires requires { typename Items::value_type; }
    {
        std::string text;
        for (const typename Items::value_type& item : items) text += ", " + json(item);
        return "[" + text.erase(0, 2) + "]";
    }
    template <class T> Settings& note(const std::string& key, const T& value) { return values[key] = json(value), *this; }

    std::string name;
    std::map<std::string, std::string> values;
};

}  // namespace jascend

namespace ops {

#define JASCEND_NOTED(Name, key, Type) auto& Name(Type value) { return note(key, value), *this; }

struct OpParamDef : jascend::Settings {
    using Settings::Settings;
    JASCEND_NOTED(ParamType, "option", Option)
    JASCEND_NOTED(DataType, "dtypes", std::vector<ge::DataType>)
    JASCEND_NOTED(DataTypeList, "any dtype", std::vector<ge::DataType>)
    JASCEND_NOTED(Format, "formats", std::vector<ge::Format>)
    JASCEND_NOTED(FormatList, "any format", std::vector<ge::Format>)
    auto& InitValue(uint64_t value) { return note("initial", std::vector{value}), *this; }
    auto& InitValue(const ScalarVar& value) { return InitValue(std::vector{value}); }
    OpParamDef& InitValue(const std::vector<ScalarVar>& each)
    {
        std::vector<double> numbers;
        for (const ScalarVar& own : each) numbers.push_back(own.value);
        return note("initial", numbers), *this;
    }
    auto& ValueDepend(Option option, DependScope = {}) { return note("is read", option != IGNORE), *this; }
    auto& OutputShapeDependOnCompute() { return note("is open", true), *this; }
    auto& Follow(const char* port, FollowType type = FollowType::ALL) { return note("follows", port).note("follows in", type), *this; }
    JASCEND_IGNORED(UnknownShapeFormat) JASCEND_IGNORED(AutoContiguous) JASCEND_IGNORED(IgnoreContiguous)
    JASCEND_IGNORED(Scalar) JASCEND_IGNORED(ScalarList) JASCEND_IGNORED(To) JASCEND_IGNORED(Version) JASCEND_IGNORED(Comment)
    auto& UnknownShapeFormat(std::vector<ge::Format>) { return *this; }
    auto& FormatForBinQuery(std::vector<ge::Format>) { return *this; }
    auto& DataTypeForBinQuery(std::vector<ge::DataType>) { return *this; }
};

#define JASCEND_ATTRIBUTE(Kind, ...) \
    auto& Kind() { return note("kind", #Kind), *this; } \
    auto& Kind(__VA_ARGS__ value) { return note("default", value), Kind(); }

struct OpAttrDef : jascend::Settings {
    using Settings::Settings;
    JASCEND_NOTED(AttrType, "option", Option)
    JASCEND_ATTRIBUTE(Bool, bool) JASCEND_ATTRIBUTE(Float, float) JASCEND_ATTRIBUTE(Int, int64_t)
    JASCEND_ATTRIBUTE(String, const char*) JASCEND_ATTRIBUTE(ListBool, std::vector<bool>)
    JASCEND_ATTRIBUTE(ListFloat, std::vector<float>) JASCEND_ATTRIBUTE(ListInt, std::vector<int64_t>)
    JASCEND_ATTRIBUTE(ListListInt, std::vector<std::vector<int64_t>>)
    JASCEND_IGNORED(Version) JASCEND_IGNORED(Comment)
};

#undef JASCEND_ATTRIBUTE
#undef JASCEND_NOTED

struct OpAICoreConfig : jascend::Settings {
    using Settings::Settings;
    OpParamDef& Input(const char* port) { return jascend::named_in(inputs, port); }
    OpParamDef& Output(const char* port) { return jascend::named_in(outputs, port); }
    auto& ExtendCfgInfo(const char* key, const char* value) { return note(key, value), *this; }
    JASCEND_IGNORED(DynamicCompileStaticFlag) JASCEND_IGNORED(DynamicFormatFlag) JASCEND_IGNORED(DynamicRankSupportFlag)
    JASCEND_IGNORED(DynamicShapeSupportFlag) JASCEND_IGNORED(NeedCheckSupportFlag) JASCEND_IGNORED(PrecisionReduceFlag)

    std::deque<OpParamDef> inputs, outputs;
};

struct OpAICoreDef {
    auto& SetTiling(gert::OpImplRegisterV2::TilingKernelFunc function) { return functions.Tiling(function), *this; }
    auto& AddConfig(const char* soc, OpAICoreConfig config = OpAICoreConfig())
    {
        return config.name = soc, jascend::named_in(configs, soc) = config, *this;
    }
    JASCEND_IGNORED(SetCheckSupport) JASCEND_IGNORED(SetOpSelectFormat) JASCEND_IGNORED(SetOpSupportInfo)
    JASCEND_IGNORED(SetOpSpecInfo) JASCEND_IGNORED(SetParamGeneralize) JASCEND_IGNORED(LaunchWithZeroEleOutputTensors)

    gert::OpImplRegisterV2& functions;
    std::deque<OpAICoreConfig> configs;
};

class OpDef {
public:
    explicit OpDef(const char* name) : jascend_ports(name), jascend_core{gert::OpImplRegisterV2::of(name)} {}
    OpParamDef& Input(const char* port) { return jascend_ports.Input(port); }
    OpParamDef& Output(const char* port) { return jascend_ports.Output(port); }
    OpAttrDef& Attr(const char* name) { return jascend::named_in(jascend_attributes, name); }
    OpAICoreDef& AICore() { return jascend_core; }
    auto& SetInferShape(gert::OpImplRegisterV2::InferShapeKernelFunc function) { return jascend_core.functions.InferShape(function), *this; }
    auto& SetInferDataType(gert::OpImplRegisterV2::InferDataTypeKernelFunc function)
    {
        return jascend_core.functions.InferDataType(function), *this;
    }
    JASCEND_IGNORED(SetInferShapeRange) JASCEND_IGNORED(Comment) JASCEND_IGNORED(FormatMatchMode) JASCEND_IGNORED(EnableFallBack)

    OpAICoreConfig jascend_ports;
    OpAICoreDef jascend_core;
    std::deque<OpAttrDef> jascend_attributes;
};

}  // namespace ops

namespace jascend {
// They are made only once main runs, as they may use constants that come later in their file.
inline std::vector<std::function<ops::OpDef()>>& definitions() { static std::vector<std::function<ops::OpDef()>> all; return all; }
}

#define OP_ADD(Operator, ...) \
    static const bool jascend_defines_##Operator = (::jascend::definitions().push_back([] { return Operator(#Operator); }), true)
#undef JASCEND_IGNORED
