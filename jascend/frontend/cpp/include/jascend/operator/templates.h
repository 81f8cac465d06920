// The parameters of a kernel that is a template, and how a tiling key packs their values.
#pragma once
#include "../language.h"

#define ASCENDC_TPL_AIV_ONLY 0
#define ASCENDC_TPL_AIC_ONLY 1
#define ASCENDC_TPL_MIX_AIV_1_0 4
#define ASCENDC_TPL_MIX_AIC_1_0 5
#define ASCENDC_TPL_MIX_AIC_1_1 6
#define ASCENDC_TPL_MIX_AIC_1_2 7
#define ASCENDC_TPL_AICORE 8
#define ASCENDC_TPL_1_BW 1
#define ASCENDC_TPL_2_BW 2
#define ASCENDC_TPL_4_BW 4
#define ASCENDC_TPL_8_BW 8
#define ASCENDC_TPL_UI_RANGE 0
#define ASCENDC_TPL_UI_LIST 1
#define ASCENDC_TPL_UI_MIX 2
#define ASCENDC_TPL_INPUT(port) (100000000 + (port))
#define ASCENDC_TPL_OUTPUT(port) (900000000 + (port))

#ifndef JASCEND_OPERATOR_HOST
#define ASCENDC_TPL_ARGS_DECL(...)
#define ASCENDC_TPL_SEL(...)
#else
#include "definitions.h"

#define JASCEND_C_TYPE(name, number, size) C_DT_##name = number,
#define JASCEND_C_FORMAT(name, number) C_FORMAT_##name = number,
enum C_DataType { JASCEND_DATA_TYPES(JASCEND_C_TYPE) };
enum C_Format { JASCEND_FORMATS(JASCEND_C_FORMAT) };
constexpr uint64_t INVALID_TILING_KEY = ~uint64_t(0);

namespace jascend {

struct TemplateParameter : Settings {
    TemplateParameter(const char* name, const char* kind, int width, std::vector<uint64_t> given)
        : Settings(name), is_counted(kind == std::string("UINT")), bits(width), choices(is_counted ? spelled_out(given) : given)
    {
        note("kind", kind).note("bits", bits).note("choices", choices);
    }

    // A list of integers begins with its form. Ranges come first, after their count.
    static std::vector<uint64_t> spelled_out(const std::vector<uint64_t>& given)
    {
        std::vector<uint64_t> each;
        const size_t rest = given.at(0) == ASCENDC_TPL_UI_LIST ? 1 : 2 + 2 * given.at(1);
        for (size_t pair = 2; pair < rest; pair += 2) {
            for (uint64_t value = given.at(pair); value <= given.at(pair + 1); ++value) each.push_back(value);
        }
        if (given[0] != ASCENDC_TPL_UI_RANGE) each.insert(each.end(), given.begin() + rest, given.end());
        return each;
    }

    bool is_counted;
    int bits;
    std::vector<uint64_t> choices;
};
using TemplateParameters = std::vector<TemplateParameter>;

inline std::deque<Settings>& templates() { static std::deque<Settings> all; return all; }

struct Template {
    Template(const char* name, const char* file, TemplateParameters own) : parameters(own), settings(templates().emplace_back(name))
    {
        settings.note("file", file).note("parameters", parameters);
    }
    bool select(const std::vector<TemplateParameters>& groups) { return settings.note("built", groups), true; }
    uint64_t key(const std::vector<uint64_t>& values) const
    {
        uint64_t key = 0;
        for (size_t place = 0, shift = 0; place < std::min(values.size(), parameters.size()); shift += parameters[place++].bits) {
            const auto& choices = parameters[place].choices;
            const size_t index = std::find(choices.begin(), choices.end(), values[place]) - choices.begin();
            if (parameters[place].is_counted && index == choices.size()) {
                fprintf(stderr, "%s is not declared with the value %llu.\n", parameters[place].name.c_str(), (unsigned long long)values[place]);
                return INVALID_TILING_KEY;
            }
            key |= (parameters[place].is_counted ? index : values[place]) << shift;
        }
        return key;
    }

    TemplateParameters parameters;
    Settings& settings;
};

}  // namespace jascend

#define JASCEND_PARAMETER(name, kind, bits, ...) ::jascend::TemplateParameter(#name, kind, bits, {__VA_ARGS__})
#define ASCENDC_TPL_UINT_DECL(name, bits, ...) JASCEND_PARAMETER(name, "UINT", bits, __VA_ARGS__)
#define ASCENDC_TPL_BOOL_DECL(name, ...) JASCEND_PARAMETER(name, "BOOL", 1, __VA_ARGS__)
#define ASCENDC_TPL_DTYPE_DECL(name, ...) JASCEND_PARAMETER(name, "NUMBER", 8, __VA_ARGS__)
#define ASCENDC_TPL_FORMAT_DECL(name, ...) JASCEND_PARAMETER(name, "FORMAT", 8, __VA_ARGS__)
#define ASCENDC_TPL_DATATYPE_DECL(name, ...) JASCEND_PARAMETER(name, "TYPE", 8, __VA_ARGS__)
#define ASCENDC_TPL_KERNEL_TYPE_DECL(name, ...) JASCEND_PARAMETER(name, "CORES", 8, __VA_ARGS__)
#define ASCENDC_TPL_UINT_SEL(name, ...) ASCENDC_TPL_UINT_DECL(name, 0, __VA_ARGS__)
#define ASCENDC_TPL_BOOL_SEL ASCENDC_TPL_BOOL_DECL
#define ASCENDC_TPL_DTYPE_SEL ASCENDC_TPL_DTYPE_DECL
#define ASCENDC_TPL_FORMAT_SEL ASCENDC_TPL_FORMAT_DECL
#define ASCENDC_TPL_DATATYPE_SEL ASCENDC_TPL_DATATYPE_DECL
#define ASCENDC_TPL_SHARED_KERNEL_TYPE_SEL ASCENDC_TPL_KERNEL_TYPE_DECL
#define ASCENDC_TPL_KERNEL_TYPE_SEL(...) JASCEND_PARAMETER(, "CORES", 0, __VA_ARGS__)
#define ASCENDC_TPL_DETERMINISTIC_SEL(...) JASCEND_PARAMETER(, "DETERMINISTIC", 0, __VA_ARGS__)
#define ASCENDC_TPL_TILING_STRUCT_SEL(Tiling) JASCEND_PARAMETER(Tiling, "STRUCT", 0)
#define ASCENDC_TPL_ARGS_SEL(...) ::jascend::TemplateParameters{__VA_ARGS__}

#define ASCENDC_TPL_ARGS_DECL(Operator, ...) static ::jascend::Template jascend_template(#Operator, __FILE__, {__VA_ARGS__})
#define ASCENDC_TPL_SEL(...) static const bool jascend_selected = jascend_template.select({__VA_ARGS__})
#define GET_TPL_TILING_KEY(...) jascend_template.key({__VA_ARGS__})
#define ASCENDC_TPL_SEL_PARAM(context, ...) (context)->SetTilingKey(GET_TPL_TILING_KEY(__VA_ARGS__))
#endif
