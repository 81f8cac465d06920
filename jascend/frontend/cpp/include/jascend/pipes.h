// TPipe, queues and buffers. They only name things; what they hold is in the emulator's state.
#pragma once
#include "tensors.h"

namespace AscendC {

// Its settings only spare the scalar unit some work.
struct TQueConfig {
    bool nd2nz = false, nz2nd = false, scmBlockGroup = false;
    uint32_t bufferLen = 0, bufferNumber = 0, consumerSize = 0;
    TPosition consumer[8] = {};
    bool enableStaticEvtId = false, enableLoopQueue = false;
};

// A buffer of a queue, whatever its type.
using TBufHandle = LocalTensor<uint8_t>;

template <TPosition Src, TPosition Dst, int32_t Depth, auto Mask = 0> class TQueBind : public jascend::Object {
public:
    JASCEND_INLINE TQueBind() : Object{jascend::call<void*>("TQueBind", Src, Dst, Depth)} {}

    template <class T> JASCEND_INLINE LocalTensor<T> AllocTensor() { return take<T>(".alloc_tensor"); }
    template <class T> JASCEND_INLINE void AllocTensor(LocalTensor<T>& tensor) { tensor = AllocTensor<T>(); }
    template <class T> JASCEND_INLINE void FreeTensor(const LocalTensor<T>& tensor) { jascend::call(".free_tensor", *this, tensor); }
    template <class T> JASCEND_INLINE bool EnQue(const LocalTensor<T>& tensor) { return jascend::call(".enque", *this, tensor), true; }
    template <TPosition From, TPosition To, class T> JASCEND_INLINE bool EnQue(const LocalTensor<T>& tensor)
    {
        return jascend::call(".enque", *this, tensor, From, To), true;
    }
    template <class T> JASCEND_INLINE LocalTensor<T> DeQue() { return take<T>(".deque"); }
    JASCEND_INLINE TBufHandle DeQue() { return DeQue<uint8_t>(); }
    template <class T> JASCEND_INLINE void DeQue(LocalTensor<T>& tensor) { tensor = DeQue<T>(); }
    template <TPosition From, TPosition To, class T> JASCEND_INLINE LocalTensor<T> DeQue() { return take<T>(".deque", From, To); }
    JASCEND_INLINE bool VacantInQue() { return jascend::call<bool>(".vacant_in_que", *this); }
    JASCEND_INLINE bool HasTensorInQue() { return jascend::call<bool>(".has_tensor_in_que", *this); }
    JASCEND_INLINE bool HasIdleBuffer() { return jascend::call<bool>(".has_idle_buffer", *this); }
    JASCEND_INLINE int32_t GetTensorCountInQue() { return jascend::call<int32_t>(".get_tensor_count_in_que", *this); }
    JASCEND_INLINE void FreeAllEvent() { jascend::call(".free_all_event", *this); }
    void InitStartBufHandle(TBufHandle, uint8_t, uint32_t), InitBufHandle(void*, uint32_t, TBufHandle, uint32_t, uint32_t);

protected:
    JASCEND_INLINE explicit TQueBind(void* made) : Object{made} {}
    template <class T> JASCEND_INLINE LocalTensor<T> take(const char* method, auto... others)
    {
        return LocalTensor<T>::at(jascend::call<void*>(method, *this, jascend::dtype<T>, others...));
    }
};

template <TPosition Position, int32_t Depth, auto Mask = 0> class TQue : public TQueBind<Position, Position, Depth, Mask> {
public:
    JASCEND_INLINE TQue() : TQue::TQueBind(jascend::call<void*>("TQue", Position, Depth)) {}
};

template <TPosition Source, int32_t Depth = 1, auto Mask = 0> using TSCM = TQueBind<Source, TPosition::TSCM, Depth, Mask>;

template <TPosition Position = TPosition::VECCALC> class TBuf : public TQueBind<Position, Position, 0> {
public:
    JASCEND_INLINE TBuf() : TBuf::TQueBind(jascend::call<void*>("TBuf", Position)) {}

    template <class T> JASCEND_INLINE LocalTensor<T> Get() { return this->template take<T>(".get"); }
    template <class T> JASCEND_INLINE LocalTensor<T> Get(uint32_t size)
    {
        return this->template take<T>(".get", size / jascend::per_element<T>);
    }
    template <class T> JASCEND_INLINE LocalTensor<T> GetWithOffset(uint32_t size, uint32_t offset)
    {
        return LocalTensor<T>::at(
            jascend::call<void*>(".get_with_offset", *this, size / jascend::per_element<T>, offset, jascend::dtype<T>));
    }
    // The vendor's TBuf has these of a queue's calls, which do no more than Get.
    template <class T> JASCEND_INLINE LocalTensor<T> AllocTensor() { return Get<T>(); }
    template <class T> JASCEND_INLINE LocalTensor<T> DeQue() { return Get<T>(); }
    template <class T> JASCEND_INLINE void EnQue(const LocalTensor<T>&) {}
    template <class T> JASCEND_INLINE void FreeTensor(const LocalTensor<T>&) {}
};

template <TPosition Position, uint32_t Buffers = 4> class TBufPool : public jascend::Object {
public:
    JASCEND_INLINE TBufPool() : Object{jascend::call<void*>("TBufPool", Position, Buffers)} {}

    template <class Queue> JASCEND_INLINE bool InitBuffer(Queue& queue, uint8_t count, uint32_t bytes)
    {
        return jascend::call(".init_buffer", *this, queue, count, bytes), true;
    }
    template <TPosition Own> JASCEND_INLINE bool InitBuffer(TBuf<Own>& buffer, uint32_t bytes)
    {
        return jascend::call(".init_buffer", *this, buffer, bytes), true;
    }
    template <class Pool> JASCEND_INLINE bool InitBufPool(Pool& pool, uint32_t bytes, auto&... shared)
    {
        return jascend::call(".init_buf_pool", *this, pool, bytes, shared...), true;
    }
    JASCEND_INLINE void Reset() { jascend::call(".reset", *this); }
};

// A pool that a kernel writes itself compiles. These have no definitions, so its use is refused by name.
void EXTERN_IMPL_BUFPOOL();
#define EXTERN_IMPL_BUFPOOL(...) \
public: \
    void Init() {} \
    void push() const { (::AscendC::EXTERN_IMPL_BUFPOOL)(); } \
    void Reset(), SetCurAddr(uint32_t), SetCurBufSize(uint8_t); \
    uint32_t GetCurAddr(); \
    uint8_t GetCurBufSize(); \
    ::AscendC::TBufHandle GetBufHandle(uint8_t)

class TPipe {
public:
    JASCEND_INLINE TPipe() { jascend::call("cpp.pipe", "construct"); }
    JASCEND_INLINE ~TPipe() { Destroy(); }
    JASCEND_INLINE void Init() { jascend::call("cpp.pipe", "init"); }
    JASCEND_INLINE void Reset() { jascend::call("cpp.pipe", "reset"); }
    JASCEND_INLINE void Destroy() { jascend::call("cpp.pipe", "destroy"); }

    template <class Queue> JASCEND_INLINE bool InitBuffer(Queue& queue, uint8_t count, uint32_t bytes)
    {
        return jascend::call("cpp.init_buffer", queue, count, bytes), true;
    }
    template <TPosition Position> JASCEND_INLINE bool InitBuffer(TBuf<Position>& buffer, uint32_t bytes)
    {
        return jascend::call("cpp.init_buffer", buffer, bytes), true;
    }
    template <class Pool> JASCEND_INLINE bool InitBufPool(Pool& pool, uint32_t bytes, auto&... shared)
    {
        return jascend::call("cpp.pipe", "init_buf_pool", pool, bytes, shared...), true;
    }
    JASCEND_INLINE TEventID FetchEventID(HardEvent event) { return jascend::call<int32_t>("cpp.pipe", "fetch_event_id", event); }
    template <HardEvent Event> JASCEND_INLINE TEventID FetchEventID() { return FetchEventID(Event); }
    template <HardEvent Event> JASCEND_INLINE TEventID AllocEventID() { return jascend::call<int32_t>("cpp.pipe", "alloc_event_id", Event); }
    template <HardEvent Event> JASCEND_INLINE void ReleaseEventID(TEventID id) { jascend::call("cpp.pipe", "release_event_id", id, Event); }
};

}  // namespace AscendC

// A TPipe holds nothing, so any address will do.
JASCEND_INLINE AscendC::TPipe* GetTPipePtr() { return reinterpret_cast<AscendC::TPipe*>(alignof(max_align_t)); }
namespace AscendC { using ::GetTPipePtr; }
