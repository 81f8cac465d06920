"""The cube path in NumPy, element by element from the vendor's formulas. Arrays are flat, and written in place."""

import numpy as np


def up(value, step):
    return -(-value // step) * step


def nz(r, c, rows, c0):
    return c // c0 * c0 * up(rows, 16) + r * c0 + c % c0


def zn(r, c, columns, c0):
    return r // c0 * c0 * up(columns, 16) + c * c0 + r % c0


def zz(r, c, columns, c0):
    return r // 16 * 16 * up(columns, c0) + c // c0 * 16 * c0 + r % 16 * c0 + c % c0


def unpacked(pairs):
    """The 4-bit numbers in these bytes, the earlier one from the low half."""
    return np.stack([pairs & 15, pairs >> 4], 1).ravel()


def packed(numbers):
    return (numbers[0::2] & 15 | numbers[1::2] << 4).astype(np.uint8)


def to_nz(dst, src, c0, fields, column_major=False):
    count, rows, columns, src_matrix, src_d, c0_stride, n_stride, dst_matrix = fields
    i, r, c = np.indices((count, rows, up(columns, c0)))
    where = i * src_matrix + (c * src_d + r if column_major else r * src_d + c)
    values = np.where(c < columns, src[np.where(c < columns, where, 0)], 0)
    dst[i * dst_matrix + (c // c0 * c0_stride + r * n_stride) * c0 + c % c0] = values


def load_2d(dst, src, c0, p):
    dst, src = dst.reshape(-1, 16, c0), src.reshape(-1, 16, c0)
    for i in range(p.repeat_times):
        fractal = src[p.start_index + (-i if p.addr_mode else i) * p.src_stride]
        dst[i * (1 + p.dst_gap)] = fractal.T if p.if_transpose else fractal


def load_v2(dst, src, c0, p):
    (r, c), size = np.indices((16 * p.m_step, c0 * p.k_step)), 16 * c0
    first = p.k_start_position * p.src_stride + p.m_start_position
    values = src[(first + c // c0 * p.src_stride) * size + r * c0 + c % c0]
    r, c = (c, r) if p.if_transpose else (r, c)
    dst[c // c0 * p.dst_stride * size + r * c0 + c % c0] = values


def load_with_transpose(dst, src, c0, p):
    dst, src, axis = dst.reshape(-1, 16, c0), src.reshape(-1, 16, c0), 1 if c0 < 16 else 0
    pieces, is_v2 = max(c0 // 16, 16 // c0), hasattr(p, "src_frac_gap")
    for i in range(p.repeat_times):
        first = (p.start_index + (-i if p.addr_mode else i) * p.src_stride) * (1 if is_v2 else pieces)
        square = np.concatenate([src[first + j * (1 + (is_v2 and p.src_frac_gap))] for j in range(pieces)], axis)
        for j, piece in enumerate(np.split(square.T, pieces, axis)):
            dst[i * (1 + p.dst_gap) + j * (1 + p.dst_frac_gap)] = piece


def accumulators(src, count, m, n, src_stride, src_matrix_stride=0):
    t, r, c = np.indices((count, m, n))
    return src[t * src_matrix_stride + (c // 16 * src_stride + r) * 16 + c % 16]


def write_nd(dst, values, row_stride, matrix_stride=0):
    t, r, c = np.indices(values.shape)
    dst[t * matrix_stride + r * row_stride + c] = values


def write_nz(dst, values, width, strip_stride):
    for number, left in enumerate(range(0, values.shape[1], width)):
        strip = values[:, left : left + width].ravel()
        dst[number * strip_stride :][: strip.size] = strip


def word(scale, offset=0, signed=True):
    return int(np.float32(scale).view(np.uint32)) & 0xFFFFE000 | (offset & 0x1FF) << 37 | signed << 46


def to_int8(values, scale, offset):
    return np.clip(np.clip(np.rint(values.astype(np.float32) * scale), -256, 255) + offset, -128, 127).astype(np.int8)
