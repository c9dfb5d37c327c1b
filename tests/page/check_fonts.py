"""check_fonts.py PAGE

The page's fonts have every character of the project's words, and none has a
reserved name.
"""
import base64
import io
import re
import sys
from pathlib import Path

from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {"regular": "Pretendard-Regular.otf", "bold": "Pretendard-Bold.otf",
           "code": "D2Coding-Ver1.3.2-20180524-all.ttc"}
PATTERNS = ["solver/**/*.def", "render/**/*.def", "app/**/*.def",
            "app/lessons/built-in/*", "render/scene/*/code/*"]

page = Path(sys.argv[1]).read_text("utf-8")
used = {ord(character) for pattern in PATTERNS for path in ROOT.glob(pattern)
        for character in path.read_text("utf-8") if character.isprintable()}
assert ord("열") in used
for name, source in SOURCES.items():
    packed = base64.b64decode(re.search(f'id="{name}">([^<]*)', page)[1])
    font = TTFont(io.BytesIO(packed))
    whole = TTFont(ROOT / "fonts" / source, fontNumber=0)
    missing = (used & set(whole.getBestCmap())) - set(font.getBestCmap())
    assert not missing, (name, "".join(map(chr, missing)))

    names = [str(record) for record in font["name"].names if record.nameID > 0]
    if "CFF " in font:
        top = font["CFF "].cff.topDictIndex[0]
        names += [*font["CFF "].cff.fontNames, top.FullName, top.FamilyName,
                  *(part.FontName for part in getattr(top, "FDArray", []))]
    assert not re.search("Pretendard|D2Coding", " ".join(names)), names
