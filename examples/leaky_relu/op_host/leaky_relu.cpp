// y = x where x is positive, and slope * x elsewhere. With -DFIRST_DRAFT its tiling has a bug.
#include "leaky_relu_tiling.h"
#include "register/op_def_registry.h"
#include "tiling/platform/platform_ascendc.h"

namespace optiling {

constexpr int64_t BLOCK_BYTES = 32, SHORTEST_TILE = 512, LONGEST_TILE = 12000, TILES_FOR_A_CORE = 64;

static int64_t CeilDiv(int64_t a, int64_t b) { return (a + b - 1) / b; }

static ge::graphStatus Tile(gert::TilingContext* context)
{
    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    const int64_t total = context->GetInputShape(0)->GetStorageShape().GetShapeSize();
    const int64_t block = BLOCK_BYTES / ge::GetSizeByDataType(context->GetInputDesc(0)->GetDataType());
    const int64_t cores = std::clamp<int64_t>(CeilDiv(total, SHORTEST_TILE), 1, platform.GetCoreNumAiv());
#ifdef FIRST_DRAFT
    const int64_t share = total / cores;
#else
    const int64_t share = CeilDiv(total, cores);
#endif

    LeakyReluTiling tiling;
    tiling.set_total(total);
    tiling.set_perCore(CeilDiv(share, block) * block);
    tiling.set_tile(share > TILES_FOR_A_CORE * LONGEST_TILE ? LONGEST_TILE : SHORTEST_TILE);
    tiling.set_slope(*context->GetAttrs()->GetFloat(0));
    tiling.SaveToBuffer(context->GetRawTilingData()->GetData(), context->GetRawTilingData()->GetCapacity());
    context->GetRawTilingData()->SetDataSize(tiling.GetDataSize());
    context->SetBlockDim(cores);
    return ge::GRAPH_SUCCESS;
}

}  // namespace optiling

namespace ops {

static ge::graphStatus InferShape(gert::InferShapeContext* context)
{
    *context->GetOutputShape(0) = *context->GetInputShape(0);
    return ge::GRAPH_SUCCESS;
}

class LeakyRelu : public OpDef {
public:
    explicit LeakyRelu(const char* name) : OpDef(name)
    {
        Input("x").ParamType(REQUIRED).DataType({ge::DT_FLOAT, ge::DT_FLOAT16}).Format({ge::FORMAT_ND, ge::FORMAT_ND});
        Output("y").ParamType(REQUIRED).DataType({ge::DT_FLOAT, ge::DT_FLOAT16}).Format({ge::FORMAT_ND, ge::FORMAT_ND});
        Attr("slope").AttrType(OPTIONAL).Float(0.25);
        SetInferShape(InferShape);
        AICore().SetTiling(optiling::Tile).AddConfig("ascend910b");
    }
};

OP_ADD(LeakyRelu);

}  // namespace ops
