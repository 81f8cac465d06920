// Several operators in one folder, so that their host code is built once.
#include "../op_kernel/tilings.h"
#include "log/log.h"
#include "register/op_def_registry.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"

using Context = gert::TilingContext;

static int64_t* Numbers(Context* context, int blocks = 1)
{
    context->SetBlockDim(blocks);
    return context->GetTilingData<Told>()->numbers;
}

static ge::graphStatus EightNumbers(gert::InferShapeContext* context) { return *context->GetOutputShape(0) = {8}, ge::GRAPH_SUCCESS; }

static ge::graphStatus TileProbe(Context* context)
{
    const gert::RuntimeAttrs* attrs = context->GetAttrs();
    const std::string task = attrs->GetStr(0);
    const auto* axes = attrs->GetListInt(1);
    const gert::Tensor* sizes = context->GetOptionalInputTensor(1);
    OP_CHECK_IF(task == "refuse", OP_LOGE(context, "不支持 %d axes", int(axes->GetSize())), return ge::GRAPH_FAILED);
    int64_t* told = Numbers(context, task != "idle");
    if (task == "divide") told[0] = 8 / int64_t(axes->GetSize() - 2);  // division
    if (task == "deref") told[0] = sizes->GetShapeSize();
    if (task == "abort") puts("last words"), fflush(stdout), abort();
    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    told[0] = context->GetInputShape(0)->GetStorageShape().GetDim(0);
    told[1] = context->GetInputDesc(0)->GetDataType();
    told[2] = axes->GetData()[axes->GetSize() - 1];
    told[3] = *attrs->GetBool(2);
    told[4] = sizes ? sizes->GetData<int32_t>()[1] : -1;
    told[5] = platform.GetCoreNumAiv();
    context->SetTilingKey(*attrs->GetBool(2) ? 20 : 10);
    return ge::GRAPH_SUCCESS;
}

static ge::graphStatus TileTotal(Context* context)
{
    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    const int count = context->GetComputeNodeInfo()->GetInputInstanceInfo(0)->GetInstanceNum();
    Numbers(context, count)[0] = *context->GetAttrs()->GetBool(0);
    context->GetWorkspaceSizes(1)[0] = platform.GetLibApiWorkSpaceSize() + *context->GetAttrs()->GetInt(1);
    return ge::GRAPH_SUCCESS;
}

static ge::graphStatus TileKeyed(Context* context)
{
    const int64_t factor = *context->GetAttrs()->GetInt(0);
    Numbers(context);
    context->SetTilingKey(GET_TPL_TILING_KEY(factor < 0, std::abs(factor)));
    return ge::GRAPH_SUCCESS;
}

static ge::graphStatus TileLast(Context* context)
{
    Numbers(context)[0] = context->GetInputShape(0)->GetStorageShape().GetShapeSize();
    return ge::GRAPH_SUCCESS;
}

namespace ops {

struct Probe : OpDef {
    explicit Probe(const char* name) : OpDef(name)
    {
        Input("x").DataType({ge::DT_FLOAT, ge::DT_FLOAT16});
        Input("sizes").ParamType(OPTIONAL).ValueDepend(OPTIONAL).DataType({ge::DT_INT32, ge::DT_INT32});
        Output("y").DataType({ge::DT_INT64, ge::DT_INT64});
        Attr("task").AttrType(OPTIONAL).String("tell");
        Attr("axes").AttrType(OPTIONAL).ListInt({3, 4});
        Attr("other_key").AttrType(OPTIONAL).Bool(false);
        AICore().AddConfig("ascend910b").AddConfig("ascend910_93");
    }
};
OP_ADD(Probe);
IMPL_OP_OPTILING(Probe).Tiling(TileProbe);
IMPL_OP_INFERSHAPE(Probe).InferShape(EightNumbers);

struct Total : OpDef {
    explicit Total(const char* name) : OpDef(name)
    {
        Input("xs").ParamType(DYNAMIC).DataType({ge::DT_FLOAT});
        Output("y").DataType({ge::DT_FLOAT});
        Attr("clears").AttrType(OPTIONAL).Bool(true);
        Attr("room").AttrType(OPTIONAL).Int(32);
        SetInferShape(EightNumbers).AICore().SetTiling(TileTotal).AddConfig("ascend910b");
    }
};
OP_ADD(Total);

struct Keyed : OpDef {
    explicit Keyed(const char* name) : OpDef(name)
    {
        Input("x").DataType({ge::DT_FLOAT, ge::DT_FLOAT});
        Output("y").DataType({ge::DT_INT32, ge::DT_INT16});
        Attr("factor").AttrType(REQUIRED).Int();
        AICore().SetTiling(TileKeyed).AddConfig("ascend910b");
    }
};
OP_ADD(Keyed);

struct Last : OpDef {
    explicit Last(const char* name) : OpDef(name)
    {
        Input("x").DataType({ge::DT_FLOAT});
        Output("y").DataType({ge::DT_FLOAT});
        SetInferShape(EightNumbers).AICore().SetTiling(TileLast).AddConfig("ascend910b");
    }
};
OP_ADD(Last);

}  // namespace ops
