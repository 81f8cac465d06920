// The program that an operator's host code is linked into. It does one task, which programs/operators/host.py gives it.
#pragma once
#include <sys/resource.h>

#include "host.h"
#include "templates.h"

namespace jascend {

inline void tell(const char* verb, const std::string& text) { op(verb, text.c_str()), fflush(nullptr); }

inline int64_t next_word()
{
    int64_t word;
    return receive(&word, sizeof word), word;
}

// They end in zeros, so that they serve as text, and as any narrower integer.
inline std::vector<char> next_bytes()
{
    const size_t size = next_word();
    std::vector<char> bytes(size + 8);
    return receive(bytes.data(), size), bytes;
}

inline void read_ports(Ports& ports)
{
    for (int64_t left = next_word(); left--;) {
        ports.spans.push_back({ports.tensors.size(), size_t(next_word())});
        while (ports.tensors.size() < ports.spans.back().start + ports.spans.back().count) {
            gert::Tensor& tensor = ports.tensors.emplace_back();
            tensor.type = ge::DataType(next_word()), tensor.format = ge::Format(next_word());
            for (int64_t axes = next_word(); axes--;) tensor.shape.origin.AppendDim(next_word());
            tensor.shape.storage = tensor.shape.origin;
            if ((tensor.is_on_host = next_word())) tensor.data = next_bytes();
        }
    }
}

// `depth` counts the lists around its numbers.
inline const void* next_attribute(int64_t depth)
{
    if (depth == 0) return (new std::vector<char>(next_bytes()))->data();
    if (depth == 1) return new gert::ContinuousVector{size_t(next_word()), next_attribute(0)};
    auto* lists = new gert::ContinuousVectorVector;
    for (int64_t left = next_word(); left--;) lists->rows.push_back(*(const gert::ContinuousVector*)next_attribute(1));
    return lists;
}

template <class Context> Context& next_call(const std::string& name)
{
    Context& context = *new Context;
    context.name = name, read_ports(context.inputs), read_ports(context.outputs);
    for (int64_t left = next_word(); left--;) context.attributes.values.push_back(next_attribute(next_word()));
    return context;
}

inline Settings with_ports(const ops::OpAICoreConfig& config)
{
    return Settings(config).note("inputs", config.inputs).note("outputs", config.outputs);
}

inline void describe(Settings& answer)
{
    std::vector<Settings> operators;
    for (const auto& make : definitions()) {
        const ops::OpDef own = make();
        const gert::OpImplRegisterV2& functions = own.jascend_core.functions;
        std::vector<Settings> configs;
        for (const auto& config : own.jascend_core.configs) configs.push_back(with_ports(config));
        operators.push_back(with_ports(own.jascend_ports).note("attributes", own.jascend_attributes).note("configs", configs)
            .note("infers shapes", functions.infer_shape != nullptr).note("infers types", functions.infer_types != nullptr)
            .note("tiles", functions.tile != nullptr).note("read", functions.read_ports).note("open", functions.open_ports));
    }
    answer.note("operators", operators).note("templates", templates()).note("fields", tiling_fields()).note("structs", tiling_structs());
}

inline void note_outputs(Settings& answer, ge::graphStatus status, const Ports& outputs)
{
    std::vector<std::vector<int64_t>> shapes;
    std::vector<ge::DataType> types;
    for (const gert::Tensor& tensor : outputs.tensors) {
        const gert::Shape& shape = tensor.shape.origin;
        shapes.emplace_back(&shape[0], &shape[std::min(shape.GetDimNum(), gert::Shape::kMaxDimNum)]), types.push_back(tensor.type);
    }
    answer.note("status", status).note("shapes", shapes).note("dtypes", types);
}

inline void tile(Settings& answer, const gert::OpImplRegisterV2& functions, gert::TilingContext& context)
{
    ge::graphStatus status = ge::GRAPH_SUCCESS;
    if (functions.parse) {
        gert::TilingParseContext parsing{context, functions.make_compile_info()};
        status = functions.parse(&parsing), context.compile_info = parsing.compile_info;
    }
    status = status ? status : functions.tile(&context);
    const auto* data = static_cast<const uint8_t*>(context.tiling.GetData());
    answer.note("status", status).note("key", context.key).note("blocks", context.blocks).note("workspace", uint64_t(context.workspaces[0]))
        .note("tiling", std::vector(data, data + std::min(context.tiling.GetDataSize(), context.tiling.GetCapacity())));
}

// The first member of what clang gives the handler of each of its checks.
struct Place {
    const char* file;
    uint32_t line;
};
inline void tell(const char* verb, const Place& place) { op(verb, place.file, place.line), fflush(nullptr); }

}  // namespace jascend

extern "C" {
void __ubsan_handle_divrem_overflow(const jascend::Place* place) { jascend::tell("division", *place), _exit(1); }
void __ubsan_handle_missing_return(const jascend::Place* place) { jascend::tell("no return", *place), _exit(1); }
// Code often takes a reference through a null pointer and never uses it, so this only explains a crash that follows.
void __ubsan_handle_type_mismatch_v1(const jascend::Place* place) { jascend::tell("null", *place); }
void jascend_undefined(const char* symbol) { jascend::tell("undefined", symbol), _exit(1); }
}

int main()
{
    using namespace jascend;
    constexpr rlimit memory{4UL << 30, 4UL << 30}, log_size{64 << 20, 64 << 20}, no_dump{0, 0};
    setrlimit(RLIMIT_AS, &memory), setrlimit(RLIMIT_FSIZE, &log_size), setrlimit(RLIMIT_CORE, &no_dump);
    setvbuf(stdout, nullptr, _IONBF, 0), op("request");
    const std::string task = next_bytes().data(), name = next_bytes().data();
    Settings answer;
    describe(answer);
    if (task != "definition") answer.values.clear();
    const auto& functions = gert::OpImplRegisterV2::of(name);
    if (task == "type inference") {
        auto& context = next_call<gert::InferDataTypeContext>(name);
        note_outputs(answer, functions.infer_types(&context), context.outputs);
    } else if (task == "shape inference") {
        auto& context = next_call<gert::InferShapeContext>(name);
        note_outputs(answer, functions.infer_shape(&context), context.outputs);
    } else if (task == "tiling") {
        tile(answer, functions, next_call<gert::TilingContext>(name));
    }
    tell("answer", Settings::json(answer));
    _exit(0);
}
