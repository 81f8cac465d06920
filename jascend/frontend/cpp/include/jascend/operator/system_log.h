// The system's log, on which some projects build macros of their own. Only warnings and errors are kept.
#pragma once
#include <stdint.h>
#include <stdio.h>

enum { DLOG_DEBUG, DLOG_INFO, DLOG_WARN, DLOG_ERROR, DLOG_NULL, DLOG_EVENT = 16 };
enum { DLOG_TYPE_DEBUG, DLOG_TYPE_SECURITY, DLOG_TYPE_RUN };
enum { OP = 63 };

inline int CheckLogLevel(int, int level) { return level == DLOG_WARN || level == DLOG_ERROR; }
inline int AlogCheckDebugLevel(uint32_t module, int level) { return CheckLogLevel(module, level); }
inline int dlog_setlevel(int, int, int) { return 0; }
inline void DlogFlush() {}

#define DlogRecord(module, level, ...) (CheckLogLevel(module, level) && (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr)))
#define AlogRecord(module, type, level, ...) DlogRecord(module, level, __VA_ARGS__)
#define dlog_error(module, ...) DlogRecord(module, DLOG_ERROR, __VA_ARGS__)
#define dlog_warn(module, ...) DlogRecord(module, DLOG_WARN, __VA_ARGS__)
#define dlog_info(...) ((void)0)
#define dlog_debug dlog_info

// The build of a library defines these two for its own macros.
#ifndef OPS_UTILS_LOG_SUB_MOD_NAME
#define OPS_UTILS_LOG_SUB_MOD_NAME "OP_TILING"
#endif
#ifndef OPS_UTILS_LOG_PACKAGE_TYPE
#define OPS_UTILS_LOG_PACKAGE_TYPE ""
#endif
