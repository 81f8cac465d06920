// Plain C++ on the scalar unit. Each kernel reads the numbers a and b, and writes z.
#include <algorithm>

#include "kernel_operator.h"

using namespace AscendC;

struct Out {
    GlobalTensor<int64_t> z;
    int count = 0;
    explicit Out(int64_t* address) { z.SetGlobalBuffer(address); }
    void operator()(int64_t value) { z.SetValue(count++, value); }
};

#define KERNEL(name) __global__ __aicore__ void name(__gm__ int64_t* z, int32_t a, int32_t b)

KERNEL(integers)
{
    Out out(z);
    const uint32_t u = a, v = b;
    out(a + b), out(a * b), out(a / b), out(a % b), out(u / v), out(u % v), out(a >> 3), out(u >> 3), out(u << 5);
    out(int8_t(a)), out(uint16_t(a)), out(int64_t(a) * b), out(uint64_t(u) * v >> 7), out(a < b), out(u < v);
    out(std::min(a, b)), out(std::max(u, v)), out(a < 0 ? -a : a), out(u > v ? u - v : 0), out(u << 9 | u >> 23);
    out(__builtin_popcount(u)), out(__builtin_clz(v)), out(__builtin_ctz(v)), out((a > b) - (a < b));
}

KERNEL(floats)
{
    Out out(z);
    const float x = a / 8.0f, y = b;
    out(int32_t(x)), out(x < y), out(!(x >= y)), out(__builtin_bit_cast(int32_t, x * y)), out(int32_t(half(y) * half(3)));
    out(__builtin_bit_cast(int32_t, sqrtf(fabsf(y)))), out(__builtin_bit_cast(float, a & 0x3FFFFFFF) < 1.0f);
}

static int collatz(int n)
{
    for (int steps = 0;; ++steps) {
        if (n == 1) return steps;
        n = n & 1 ? 3 * n + 1 : n / 2;
    }
}

KERNEL(control)
{
    Out out(z);
    int total = 0;
    for (int i = 0; i < (a & 15); ++i) {
        if (i == 2) continue;
        for (int j = i; j < 9; ++j) {
            if (i * j == (b & 31)) goto done;
            if (j > i + 4) break;
            switch (j % 5) {
                case 0: total += 1;
                case 1: total += 10; break;
                case 3: continue;
                default: total += j;
            }
            total += 100;
        }
    }
    total = -total;
done:
    out(total), out(collatz((b & 63) + 1));
    int n = 0;
    do n += 3; while (n < (a & 31));
    out(n);
}

struct Shape { virtual int sides() const = 0; };
struct Square : Shape { int sides() const override { return 4; } };
struct Pair { int16_t low; float weight; };
constexpr int PRIMES[] = {2, 3, 5, 7, 11, 13, 17, 19};

KERNEL(variables)
{
    Out out(z);
    int counts[4] = {}, grid[3][4], *chosen = a > b ? &counts[1] : &counts[2];
    Pair pairs[3] = {{1, 0.5f}, {2, 1.5f}, {3, 2.5f}};
    for (int i = 0; i < 12; ++i) grid[i / 4][i % 4] = i * i;
    for (int i = 0; i < (a & 15); ++i) counts[(i * b) & 3] += i;
    *chosen += 1000;
    const Pair pair = pairs[uint32_t(a) % 3];
    const auto scaled = [&](int value) { return value * pair.low; };
    for (int count : counts) out(count);
    out(PRIMES[b & 7]), out(grid[uint32_t(b) % 3][a & 3]), out(scaled(2 * pair.weight));
    int sum = 0;
    for (const int* at = PRIMES; at != PRIMES + (a & 7); ++at) sum += *at;
    const Square square;
    out(sum), out(static_cast<const Shape&>(square).sides());
}

static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
int elsewhere(int);

KERNEL(recursive) { z[0] = fibonacci(a); }  // recursion
KERNEL(undefined_function) { z[0] = elsewhere(a); }  // undefined_function

// A constant beside a run-time index must not move the access into the array before or after.
KERNEL(neighbours)
{
    struct {
        int64_t first[4], second[4];
        struct { int32_t x, y; } third[4];
    } own;
    for (int i = 0; i < 4; ++i) own.first[i] = a + i, own.second[i] = b - i, own.third[i] = {i, 10 * i};
    const int64_t* pointer = own.second;
    const int64_t i = (a & 3) + 1, j = (b & 3) - 5;
    Out out(z);
    out(own.second[i - 1]), out(pointer[i - 1]), out(own.first[j + 5]), out(own.third[b & 3].y), out(own.third[i - 1].x);
}

KERNEL(into_a_loop)
{
    if (a) goto inside;
    while (b < 100) {
        Out{z}(b);
    inside:
        Out{z + 1}(b += 7);
    }
}

KERNEL(divides) { Out{z}(a / b); }  // divides
KERNEL(shifts) { Out{z}(a << b); }  // shifts
KERNEL(converts) { Out{z}(int32_t(float(a) * b)); }  // converts
KERNEL(indexes) { Out{z}(PRIMES[a]); }  // indexes
KERNEL(stalls) { for (int i = 0; i < a; i += b) Out{z}(i); }  // stalls
KERNEL(asserts) { ascendc_assert(a < b, "%d is not below %d", a, b); }  // asserts
KERNEL(traps) { ASCENDC_ASSERT(a < b, { KERNEL_LOG(KERNEL_ERROR, "no"); }); }  // traps

KERNEL(reads_unset)
{
    int table[4];
    table[a & 3] = 1;
    Out{z}(table[b & 3]);  // reads_unset
}

KERNEL(talks)
{
    for (int i = 0; i < 2; ++i) printf("%s %ld: %d %u %x %.2f%%\n", "core", GetBlockIdx(), a, b, 255 + i, a / 4.0f);
}
