// The runtime's calls. Device memory lives in the emulator, and a launch has ended when it returns.
#pragma once
#include <string.h>

#include "../jascend/language.h"

using aclError = int;
using aclrtStream = void*;
using aclrtContext = void*;
using aclrtEvent = void*;
using aclFloat16 = uint16_t;
constexpr aclError ACL_SUCCESS = 0, ACL_ERROR_NONE = 0, ACL_ERROR_INVALID_PARAM = 100000, ACL_ERROR_BAD_ALLOC = 200000;
enum aclrtMemMallocPolicy { ACL_MEM_MALLOC_HUGE_FIRST, ACL_MEM_MALLOC_HUGE_ONLY, ACL_MEM_MALLOC_NORMAL_ONLY };
enum aclrtMemcpyKind {
    ACL_MEMCPY_HOST_TO_HOST, ACL_MEMCPY_HOST_TO_DEVICE, ACL_MEMCPY_DEVICE_TO_HOST, ACL_MEMCPY_DEVICE_TO_DEVICE,
    ACL_MEMCPY_DEFAULT
};
enum aclrtLastErrLevel { ACL_RT_THREAD_LEVEL };
enum aclrtDevAttr { ACL_DEV_ATTR_AICORE_CORE_NUM = 101, ACL_DEV_ATTR_CUBE_CORE_NUM, ACL_DEV_ATTR_VECTOR_CORE_NUM = 201 };

inline aclError aclInit(const char*) { return ACL_SUCCESS; }
inline aclError aclFinalize() { return ACL_SUCCESS; }
inline aclError aclrtSetDevice(int32_t) { return ACL_SUCCESS; }
inline aclError aclrtResetDevice(int32_t) { return ACL_SUCCESS; }
inline aclError aclrtGetDevice(int32_t* device) { return *device = 0; }
inline aclError aclrtGetDeviceCount(uint32_t* count) { return *count = 1, ACL_SUCCESS; }
inline aclError aclrtCreateStream(aclrtStream* stream) { return *stream = stream, ACL_SUCCESS; }
inline aclError aclrtDestroyStream(aclrtStream) { return ACL_SUCCESS; }
inline aclError aclrtCreateContext(aclrtContext* context, int32_t) { return *context = context, ACL_SUCCESS; }
inline aclError aclrtSetCurrentContext(aclrtContext) { return ACL_SUCCESS; }
inline aclError aclrtDestroyContext(aclrtContext) { return ACL_SUCCESS; }
inline aclError aclrtCreateEvent(aclrtEvent* event) { return *event = event, ACL_SUCCESS; }
inline aclError aclrtDestroyEvent(aclrtEvent) { return ACL_SUCCESS; }
inline aclError aclrtRecordEvent(aclrtEvent, aclrtStream) { return ACL_SUCCESS; }
inline aclError aclrtStreamWaitEvent(aclrtStream, aclrtEvent) { return ACL_SUCCESS; }
inline aclError aclrtSynchronizeDevice() { return jascend::op<int>("status"); }
inline aclError aclrtSynchronizeStream(aclrtStream) { return aclrtSynchronizeDevice(); }
inline aclError aclrtSynchronizeEvent(aclrtEvent) { return aclrtSynchronizeDevice(); }
inline aclError aclrtGetLastError(aclrtLastErrLevel) { return aclrtSynchronizeDevice(); }
inline float aclFloat16ToFloat(aclFloat16 bits) { return __builtin_bit_cast(half, bits); }
inline aclFloat16 aclFloatToFloat16(float value) { return __builtin_bit_cast(aclFloat16, half(value)); }

inline const char* aclGetRecentErrMsg()
{
    return aclrtSynchronizeDevice() ? "A kernel was stopped. Its findings say why." : nullptr;
}

inline aclError aclrtGetDeviceInfo(uint32_t, aclrtDevAttr attribute, int64_t* value)
{
    *value = jascend::call<int64_t>(attribute == ACL_DEV_ATTR_VECTOR_CORE_NUM ? "platform.vector_cores" : "platform.cube_cores");
    return ACL_SUCCESS;
}

inline aclError aclrtMalloc(void** pointer, size_t size, aclrtMemMallocPolicy)
{
    return (*pointer = jascend::op<void*>("allocate", size)) ? ACL_SUCCESS : ACL_ERROR_INVALID_PARAM;
}

inline aclError aclrtFree(void* pointer) { return jascend::op<int>("free", pointer); }

inline aclError aclrtMallocHost(void** pointer, size_t size)
{
    return !size ? ACL_ERROR_INVALID_PARAM : (*pointer = __builtin_calloc(size, 1)) ? ACL_SUCCESS : ACL_ERROR_BAD_ALLOC;
}

inline aclError aclrtFreeHost(void* pointer) { return __builtin_free(pointer), ACL_SUCCESS; }

// As on the device, the pointers say which way the bytes go, whatever the kind.
inline aclError aclrtMemcpy(void* dst, size_t room, const void* src, size_t size, aclrtMemcpyKind)
{
    enum { REFUSED = -1, WITHIN_HOST, TO_DEVICE, TO_HOST };
    const int way = jascend::op<int>("copy", dst, room, src, size);
#ifndef __NVPTX__
    if (way == WITHIN_HOST) memmove(dst, src, size);
    if (way == TO_DEVICE) fwrite(src, 1, size, jascend::requests());
    if (way == TO_HOST) jascend::receive(dst, size);
#endif
    return way == REFUSED ? ACL_ERROR_INVALID_PARAM : ACL_SUCCESS;
}

inline aclError aclrtMemcpyAsync(void* dst, size_t room, const void* src, size_t size, aclrtMemcpyKind kind, aclrtStream)
{
    return aclrtMemcpy(dst, room, src, size, kind);
}

inline aclError aclrtMemset(void* dst, size_t room, int32_t value, size_t size)
{
    const int on_device = jascend::op<int>("fill", dst, room, value, size);
    if (!on_device) memset(dst, value, size);
    return on_device < 0 ? ACL_ERROR_INVALID_PARAM : ACL_SUCCESS;
}

inline aclError aclrtMemsetAsync(void* dst, size_t room, int32_t value, size_t size, aclrtStream)
{
    return aclrtMemset(dst, room, value, size);
}
