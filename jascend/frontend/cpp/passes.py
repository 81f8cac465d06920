"""Inlines all that a module's kernels call, and turns their variables into values.

It is a script, from standard input to standard output, since LLVM ends the process on an error. Its arguments are the
names of the kernels. Several modules, with a zero byte between them, are linked.
"""

import re
import sys

import llvmlite.binding as llvm

_CLEAN_UP = "sroa instruction_combine simplify_cfg sroa sccp instruction_combine aggressive_dce simplify_cfg"
_INLINE = "always_inliner global_dead_code_eliminate global_opt"
# The second round inlines the virtual calls that the first has made direct. Rotating gives loops the form of Python's.
_PASSES = f"{_INLINE} {_CLEAN_UP} {_INLINE} {_CLEAN_UP} loop_rotate simplify_cfg lcssa"
_FOR_THE_TARGET = re.compile(r' "target-(?:cpu|features)"="[^"]*"|^target triple.*|^@llvm(?:\.compiler)?\.used.*', re.M)
_ON_A_FIELD = re.compile(r"call ptr @llvm\.ptr\.annotation[.\w]*\((ptr [^,]+),[^\n]*?\)(?=,|$)", re.M)
_ON_A_VARIABLE = re.compile(r"  call void @llvm\.var\.annotation[.\w]*\(ptr ([^,]+),.*\n")
_INDEXED = re.compile(r"^  %([\w.]+) = (getelementptr [^\n]*, ptr [%@][^\n]*, i64 )(%[\w.]+)(?=, !|$)([^\n]*)", re.M)
_ON_A_FUNCTION = re.compile(r"\{ ptr (@[^,]+), ptr (@[^,]+), ptr [^,]+, i32 \d+, ptr ([^ ]+) \}")
_DEFINITION = re.compile(r"^(define [^@\n]*(@[^(]+)\(.*\n[\w.]+:\n)((?:.*\n)*?\})$", re.M)
_MARKS = ("i32 @jascend_enter_vector()", "void @jascend_leave(i32)", "void @jascend_launch_bound(i64)")
_VEIL = """
declare {0} @jascend.veiled.{0}({0}) nounwind willreturn memory(none)
define internal {0} @jascend.veil.{0}({0} %value, i64 %index) {{
  %is_known = call i1 @llvm.is.constant.i64(i64 %index)
  %veiled = call {0} @jascend.veiled.{0}({0} %value)
  %result = select i1 %is_known, {0} %value, {0} %veiled
  ret {0} %result
}}
"""


def _veiled(text: str) -> str:
    """LLVM would move the constants in and around a run-time index into its base, which then lies in another array.

    So the index and the address are hidden from it, unless the index turns out to be known.
    """
    lines = (
        r"  %veiled.index.\1 = call i64 @jascend.veil.i64(i64 \3, i64 \3)",
        r"  %veiled.address.\1 = \2%veiled.index.\1\4",
        r"  %\1 = call ptr @jascend.veil.ptr(ptr %veiled.address.\1, i64 \3)\4",
    )
    return _INDEXED.sub("\n".join(lines), text) + _VEIL.format("i64") + _VEIL.format("ptr")


def _keeping_annotations_of_arrays(function: re.Match[str]) -> str:
    """`__ubuf__` before a pointer says nothing that its value does not, and would keep it in memory."""
    arrays = set(re.findall(r"(\S+) = alloca \[(?!(?:\d+ x \[?)+ptr\b)", function[0]))
    return _ON_A_VARIABLE.sub(lambda call: call[0] * (call[1] in arrays), function[0])


def _marked(text: str) -> str:
    """What an annotation says of a function must outlast its inlining, so it becomes a call in its body."""
    constants = dict(re.findall(r"^(@\S+) = private [^\n]*? constant (.*)", text, re.M))
    first_lines: dict[str, str] = {}
    for function, words, arguments in _ON_A_FUNCTION.findall(text):
        if "jascend vector function" in constants.get(words, ""):
            first_lines[function] = "  %jascend.token = call i32 @jascend_enter_vector()"
        elif "jascend launch bound" in constants.get(words, ""):
            bound = re.findall(r"i\d+ (-?\d+)", constants[arguments])[0]
            first_lines[function] = f"  call void @jascend_launch_bound(i64 {bound})"

    def with_marks(definition: re.Match[str]) -> str:
        head, name, body = definition.groups()
        if name not in first_lines:
            return definition[0]
        if "token" in first_lines[name]:
            body = re.sub(r"^(?=  ret )", "  call void @jascend_leave(i32 %jascend.token)\n", body, flags=re.M)
        return f"{head}{first_lines[name]}\n{body}"

    declared = "".join(re.findall(r"^declare .*", text, re.M))
    missing = (own for own in _MARKS if f" {own.partition('(')[0]}(" not in declared)
    return "\n".join(
        [_DEFINITION.sub(with_marks, text), *(f"declare {own} convergent nomerge nounwind" for own in missing)]
    )


def _parsed(text: str) -> llvm.ModuleRef:
    text = _marked(text) if "jascend vector function" in text or "jascend launch bound" in text else text
    text = _ON_A_FIELD.sub(r"getelementptr i8, \1, i64 0", _FOR_THE_TARGET.sub("", text))
    text = re.sub(r"^define .*\n(?:.*\n)*?\}$", _keeping_annotations_of_arrays, _veiled(text), flags=re.M)
    return llvm.parse_assembly(re.sub(r"^attributes .*", lambda own: own[0].replace(" noinline", ""), text, flags=re.M))


def optimized(texts: list[str], kernels: list[str]) -> str:
    module, *others = map(_parsed, texts)
    for other in others:
        module.link_in(other)
    for function in (own for own in module.functions if not own.is_declaration):
        function.linkage = "external" if function.name in kernels else "internal"
        function.add_function_attribute("alwaysinline")
    llvm.initialize_native_target()
    machine = llvm.Target.from_default_triple().create_target_machine()
    manager = llvm.create_new_module_pass_manager()
    for name in _PASSES.split():
        getattr(manager, f"add_{name}_pass")()
    manager.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
    return str(module)


if __name__ == "__main__":
    sys.stdout.buffer.write(optimized(sys.stdin.buffer.read().decode().split("\0"), sys.argv[1:]).encode())
