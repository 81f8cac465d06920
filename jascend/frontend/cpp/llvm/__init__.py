"""Reading the printed form of LLVM IR. Nothing here knows of Ascend C."""
