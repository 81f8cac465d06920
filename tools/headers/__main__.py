from headers.files import FILES
from jascend.frontend.cpp.toolchain import HEADERS

for name, text in FILES.items():
    (HEADERS / name).parent.mkdir(parents=True, exist_ok=True)
    (HEADERS / name).write_text(text(), encoding="utf-8")
