// The two checked functions on memory that host code uses.
#pragma once
#include <errno.h>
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
