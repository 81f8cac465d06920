from stubs.modules import MODULES, path_of, stub_of

for module in MODULES:
    path_of(module).write_text(stub_of(module), encoding="utf-8")
