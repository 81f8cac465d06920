// The host's side of a program. Each verb is a line on a socket to programs/cpp/session.py.
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

namespace jascend {

inline FILE* channel(const char* mode)
{
    const char* socket = getenv("JASCEND_SOCKET");
    return socket ? fdopen(dup(atoi(socket)), mode) : (fputs("Start this with: jascend run\n", stderr), exit(2), nullptr);
}
inline FILE* requests() { static FILE* file = channel("w"); return file; }
inline FILE* replies() { static FILE* file = channel("r"); return file; }

inline void receive(void* bytes, size_t size)
{
    // What the program has printed comes before what a kernel prints.
    fflush(nullptr);
    if (fread(bytes, 1, size, replies()) != size) _exit(2);
}

inline void send_hex(const void* bytes, size_t size)
{
    fputs(" x", requests());
    for (size_t at = 0; at < size; ++at) fprintf(requests(), "%02x", ((const uint8_t*)bytes)[at]);
}

template <class T> void send(T scalar)
{
    if constexpr (__is_same(T, const char*)) {
        send_hex(scalar, strlen(scalar));
    } else if constexpr (__is_floating_point(T)) {
        fprintf(requests(), " f%a", double(scalar));
    } else if constexpr (__is_signed(T)) {
        fprintf(requests(), " i%lld", (long long)scalar);
    } else {
        fprintf(requests(), " i%llu", (unsigned long long)scalar);
    }
}

template <class Result = void, class... Scalars> Result op(const char* verb, Scalars... scalars)
{
    send(verb), (send(scalars), ...), fputc('\n', requests());
    if constexpr (!__is_same(Result, void)) {
        struct { int64_t whole; double real; } reply;
        receive(&reply, sizeof reply);
        if constexpr (__is_floating_point(Result)) return Result(reply.real); else return Result(reply.whole);
    }
}

// What a kernel's body becomes. Each slot holds an argument, or a pointer to a struct.
extern "C" [[gnu::used]] inline void jascend_kernel(int source, const char* symbol, int count, void** slots, const char* kinds)
{
    op("kernel", symbol, source);
    for (int place = 0; place < count; ++place) {
        const int64_t size = op<int64_t>("size", place);
        const bool is_behind_pointer = size < 0 && kinds[place] == 'p';
        send("argument"), send_hex(is_behind_pointer ? *(void**)slots[place] : slots[place], size_t(llabs(size)));
        fputc('\n', requests());
    }
}

template <class Size = int, class Stream = int> void launch(int64_t blocks, Size dynamic_ub = {}, Stream = {})
{
    if constexpr (__is_integral(Size)) op<int>("launch", blocks, int64_t(dynamic_ub)); else launch(blocks);
}
inline void launch(Extents grid, Extents threads, int64_t dynamic_ub, const void*)
{
    op<int>("launch_threads", dynamic_ub, grid.x, grid.y, grid.z, threads.x, threads.y, threads.z);
}

}  // namespace jascend
