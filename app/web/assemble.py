"""assemble.py OUTPUT MODULE FONT...

Puts the page's template together, as the C file that template.h declares.
"""
import base64
import gzip
import hashlib
import json
import re
import sys
from pathlib import Path
from string import Template

HERE = Path(__file__).resolve().parent
HARNESSES = HERE.parent / "check/harness"
IMPORT = re.compile(r"^import \{[^}]*\} from '(.+)';\n", re.MULTILINE)
DECLARATION = re.compile(r"^(?:export )?(?:async )?(?:function|class|const|let) (\w+)",
                         re.MULTILINE)


def bundle(path: Path, seen: set[Path | str]) -> str:
    """A script after those that it imports, since a page can fetch none.

    They come to share one scope, so no two may declare the same name.
    """
    if path in seen:
        return ""
    seen.add(path)
    text = path.read_text("utf-8")
    for name in DECLARATION.findall(text):
        if name in seen:
            sys.exit(f"{path}: another of the page's scripts declares {name} too")
        seen.add(name)
    imported = "".join(bundle((path.parent / other).resolve(), seen)
                       for other in IMPORT.findall(text))
    text = re.sub(r"(?s)/\*\*.*?\*/", "", IMPORT.sub("", text))
    return imported + re.sub(
        r"(?m)^(export |module\.exports = \{.*\n|\s*(//.*\n)?)", "", text)


def constant(name: str, value: object) -> str:
    """With no "<", which could end the element that it is in."""
    return f"const {name} = {json.dumps(value)};\n".replace("<", r"\x3c")


def encode(data: bytes) -> str:
    return base64.b64encode(data).decode()


def policy_hash(text: str) -> str:
    return "sha256-" + encode(hashlib.sha256(text.encode()).digest())


def compress(data: bytes) -> str:
    """Gzip in base 85, which saves a sixteenth of base 64's size. The digits
    run from "(" and leave out "<". page/parts.js reads it."""
    zipped = gzip.compress(data, mtime=0)
    digits = (digit - ord("!") + ord("(") for digit in
              base64.a85encode(zipped).replace(b"z", b"!!!!!"))
    return "".join(chr(digit + (digit >= ord("<"))) for digit in digits)


def packed(name: str, text: str) -> str:
    return f'<script type="text/plain" id="{name}">{text}</script>'


def sandbox() -> tuple[str, str]:
    """The frame's document and its script's hash. That script holds the
    Worker's, which holds the harnesses."""
    sources = [HERE / "sandbox/in_process.py", *sorted(HARNESSES.glob("*.py"))]
    worker = (constant("PYTHON_FILES", {each.name: each.read_text("utf-8") for each in sources})
              + bundle(HERE / "sandbox/worker.js", set()))
    worker = f"(() => {{'use strict';\n{worker}}})();"  # its names are no learner's globals
    script = constant("WORKER_SCRIPT", worker) + bundle(HERE / "sandbox/frame.js", set())
    frame = Template((HERE / "sandbox/frame.html").read_text("utf-8"))
    return frame.substitute(script=script, script_hash=policy_hash(script)), policy_hash(script)


def assemble(module: Path, fonts: tuple[Path, ...]) -> str:
    script = bundle(HERE / "page/main.js", set())
    frame, frame_hash = sandbox()
    pyodide = json.loads((HERE / "pyodide.json").read_text("utf-8"))
    style = (HERE / "page/page.css").read_text("utf-8")
    licences = sorted(HERE.parent.parent.glob("fonts/*-LICENSE.txt"))
    parts = [packed("module", compress(module.read_bytes())),
             packed("sandbox", compress(frame.encode()))]
    parts += [packed(font.stem, encode(font.read_bytes())) for font in fonts]
    return Template((HERE / "page/page.html").read_text("utf-8")).substitute(
        script=script, script_hash=policy_hash(script),
        frame_hash=frame_hash,
        pyodide=json.dumps(pyodide), pyodide_address=pyodide["address"],
        style=style, style_hash=policy_hash(style),
        icon=encode((HERE.parent / "install/quarterturn.svg").read_bytes()),
        licences="\n\n".join(each.read_text("utf-8") for each in licences),
        parts="\n".join(parts))


def c_string(line: str) -> str:
    return '"' + "".join(
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\?'
        else f"\\{byte:03o}" for byte in line.encode()) + '"\n'


def main(output: Path, module: Path, *fonts: Path) -> None:
    lines = assemble(module, fonts).splitlines(keepends=True)
    characters = fonts[0].with_suffix(".txt").read_text("utf-8")
    output.write_text(
        f"const char page_characters[] =\n{c_string(characters)};\n"
        f"const char page_template[] =\n{''.join(map(c_string, lines))};\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
