// The log of an operator's host code. Warnings and errors are kept, to be shown if a call fails.
#pragma once
#include "host.h"
#include "system_log.h"

namespace jascend {

inline void log(const char* file, int line, const char* format, ...)
{
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s:%d: ", file, line), vfprintf(stderr, format, values), fputc('\n', stderr);
    va_end(values);
}

inline void log_invalid(const char* file, int line, const char* what, const char* relation, const auto& name, const auto& given, const auto&... rest)
{
    std::ostringstream text;
    text << "The " << what << " of " << name << ", " << given << ", is invalid";
    ((text << relation << rest), ...);
    log(file, line, "%s", text.str().c_str());
}

}  // namespace jascend

namespace Ops::Base {

inline std::string ToString(ge::DataType type) { return ge::TypeUtils::DataTypeToSerialString(type); }
inline std::string ToString(ge::Format format) { return ge::TypeUtils::FormatToSerialString(format); }
inline std::string ToString(const gert::Shape& shape)
{
    std::string text;
    for (size_t axis = 0; axis < shape.GetDimNum(); ++axis) text += (axis ? ", " : "") + std::to_string(shape[axis]);
    return "[" + text + "]";
}
inline std::string ToString(const std::vector<const gert::Shape*>& shapes)
{
    std::string text;
    for (const gert::Shape* shape : shapes) text += (text.empty() ? "" : ", ") + ToString(*shape);
    return "[" + text + "]";
}
inline std::string GetOpInfo(const gert::ComputeNodeInfo* context) { return context ? context->name : "nil"; }
inline std::string GetOpInfo(const std::string& name) { return name; }
inline const char* GetSafeStr(const char* text) { return text; }
inline const char* GetSafeStr(const std::string& text) { return text.c_str(); }

}  // namespace Ops::Base

#ifndef likely
#define likely(condition) (!!(condition))
#define unlikely(condition) (!!(condition))
#endif

#define OP_LOGE(context, ...) ::jascend::log(__FILE__, __LINE__, __VA_ARGS__)
#define OP_LOGW OP_LOGE
#define OP_LOGE_WITHOUT_REPORT OP_LOGE
#define OP_LOGE_LIBOPAPI_REPORT OP_LOGE
#define D_OP_LOGE OP_LOGE
#define D_OP_LOGW OP_LOGE
#define OP_LOGI(...) ((void)0)
#define OP_LOGD OP_LOGI
#define D_OP_LOGI OP_LOGI
#define D_OP_LOGD OP_LOGI
#define REPORT_INNER_ERR_MSG OP_LOGI
#define REPORT_INNER_ERROR OP_LOGI

#define OP_CHECK_IF(condition, log, way_out) do { if (condition) { log; way_out; } } while (0)
#define OP_CHECK_NULL_WITH_CONTEXT(context, pointer) \
    OP_CHECK_IF((pointer) == nullptr, ::jascend::log(__FILE__, __LINE__, "%s is null.", #pointer), return ge::GRAPH_FAILED)

#define JASCEND_WANTED(what, context, ...) ::jascend::log_invalid(__FILE__, __LINE__, what, ". It should be ", __VA_ARGS__)
#define JASCEND_BECAUSE(what, context, ...) ::jascend::log_invalid(__FILE__, __LINE__, what, ": ", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPE(...) JASCEND_WANTED("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPE_WITH_REASON(...) JASCEND_BECAUSE("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPES_WITH_REASON(...) JASCEND_BECAUSE("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIM(...) JASCEND_WANTED("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIM_WITH_REASON(...) JASCEND_BECAUSE("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIMS_WITH_REASON(...) JASCEND_BECAUSE("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZE(...) JASCEND_WANTED("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZE_WITH_REASON(...) JASCEND_BECAUSE("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZES_WITH_REASON(...) JASCEND_BECAUSE("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMAT(...) JASCEND_WANTED("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMAT_WITH_REASON(...) JASCEND_BECAUSE("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMATS_WITH_REASON(...) JASCEND_BECAUSE("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPE(...) JASCEND_WANTED("dtype", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPE_WITH_REASON(...) JASCEND_BECAUSE("dtype", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPES_WITH_REASON(...) JASCEND_BECAUSE("dtype", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_TENSORNUM(...) JASCEND_WANTED("number of tensors", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_TENSORNUMS_WITH_REASON(...) JASCEND_BECAUSE("number of tensors", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUE(...) JASCEND_WANTED("value", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUE_WITH_REASON(...) JASCEND_BECAUSE("value", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUES_WITH_REASON(...) JASCEND_BECAUSE("value", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_LISTSIZE(...) JASCEND_WANTED("length", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_LISTSIZE_WITH_REASON(...) JASCEND_BECAUSE("length", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_ATTR(...) JASCEND_WANTED("value", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_ATTR_SIZE(...) JASCEND_WANTED("length", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_SHAPE(...) JASCEND_WANTED("shape", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_SHAPESIZE(...) JASCEND_WANTED("size", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_FORMAT(...) JASCEND_WANTED("format", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_DTYPE(...) JASCEND_WANTED("dtype", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT(context, name) OP_LOGE(context, "%s is missing.", std::string(name).c_str())
