"""The C++ front end: clang and LLVM turn a file into LLVM IR, from which a program is built."""
