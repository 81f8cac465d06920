// The classic API's flat layouts, which are arithmetic on tuples.
#pragma once
#include <tuple>

namespace AscendC {

template <class... Parts> using Coord = std::tuple<Parts...>;
template <class... Parts> constexpr auto MakeCoord(const Parts&... parts) { return std::tuple(parts...); }
template <class... Parts> constexpr auto MakeShape(const Parts&... parts) { return std::tuple(parts...); }
template <class... Parts> constexpr auto MakeStride(const Parts&... parts) { return std::tuple(parts...); }

template <class Extents, class Steps> struct FlatLayout {
    Extents shape;
    Steps stride;
    constexpr const Extents& GetShape() const { return shape; }
    constexpr const Steps& GetStride() const { return stride; }
    template <class... Parts> constexpr auto operator()(const Coord<Parts...>& at) const
    {
        return [&]<size_t... Axes>(std::index_sequence<Axes...>) { return (... + (std::get<Axes>(at) * std::get<Axes>(stride))); }(
            std::index_sequence_for<Parts...>{});
    }
};
template <class... Extents, class... Steps> constexpr auto MakeLayout(const std::tuple<Extents...>& shape, const std::tuple<Steps...>& stride)
{
    return FlatLayout<std::tuple<Extents...>, std::tuple<Steps...>>{shape, stride};
}

}  // namespace AscendC
