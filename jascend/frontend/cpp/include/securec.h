// The checked functions on memory and strings that host code uses.
#pragma once
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define EOK 0
using errno_t = int;

inline errno_t memcpy_s(void* dst, size_t room, const void* src, size_t size)
{
    return !dst || !src ? EINVAL : size > room ? ERANGE : (memcpy(dst, src, size), EOK);
}

inline errno_t memset_s(void* dst, size_t room, int value, size_t size)
{
    return !dst ? EINVAL : size > room ? ERANGE : (memset(dst, value, size), EOK);
}

inline errno_t memmove_s(void* dst, size_t room, const void* src, size_t size)
{
    return !dst || !src ? EINVAL : size > room ? ERANGE : (memmove(dst, src, size), EOK);
}

inline errno_t strncpy_s(char* dst, size_t room, const char* src, size_t most)
{
    size_t size = src ? strnlen(src, most) : 0;
    return !dst || !src ? EINVAL : size >= room ? ERANGE : (memcpy(dst, src, size), dst[size] = 0, EOK);
}

inline errno_t strcpy_s(char* dst, size_t room, const char* src) { return strncpy_s(dst, room, src, room); }

inline errno_t strcat_s(char* dst, size_t room, const char* src)
{
    size_t used = dst ? strnlen(dst, room) : 0;
    return strcpy_s(dst + used, room - used, src);
}

// These give -1 if the text does not fit.
inline int vsnprintf_s(char* dst, size_t room, size_t most, const char* format, va_list values)
{
    size_t limit = most < room ? most + 1 : room;
    int size = vsnprintf(dst, limit, format, values);
    return size_t(size) < limit ? size : -1;
}

inline int snprintf_s(char* dst, size_t room, size_t most, const char* format, ...)
{
    va_list values;
    va_start(values, format);
    int size = vsnprintf_s(dst, room, most, format, values);
    va_end(values);
    return size;
}

#define sprintf_s(dst, room, ...) snprintf_s(dst, room, room, __VA_ARGS__)
