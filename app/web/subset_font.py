"""subset_font.py FONT OUTPUT TEXT...

Cuts a font down to ASCII and the characters of the texts, as WOFF2.
"""
import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import]
from fontTools.ttLib import TTFont  # type: ignore[import]

ASCII = {chr(code) for code in range(0x20, 0x7F)}
COPYRIGHT, FAMILY, STYLE, FULL_NAME, POSTSCRIPT_NAME = 0, 1, 2, 4, 6


def rename(font: TTFont, name: str) -> None:
    """The licences reserve the fonts' own names for the unchanged fonts."""
    for record in font["name"].names:
        if record.nameID in (FAMILY, FULL_NAME, POSTSCRIPT_NAME):
            record.string = name
    if "CFF " not in font:
        return
    outlines = font["CFF "].cff
    outlines.fontNames = [name]
    top = outlines.topDictIndex[0]
    top.FamilyName = top.FullName = name
    for part in getattr(top, "FDArray", []):
        part.FontName = name


def cut(source: Path, characters: set[str], output: Path) -> None:
    # The desktop sets each letter by its own width, with no hints or kerning.
    options = subset.Options(
        layout_features=[], hinting=False, desubroutinize=True,
        notdef_outline=True,
        name_IDs=[COPYRIGHT, FAMILY, STYLE, FULL_NAME, POSTSCRIPT_NAME])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "FFTM"]
    font = TTFont(source, fontNumber=0, recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(characters))
    cutter.subset(font)
    rename(font, f"quarterturn-{output.stem}")
    font.flavor = "woff2"
    font.save(output)


def main(source: Path, output: Path, *texts: Path) -> None:
    characters = ASCII.union(*(text.read_text("utf-8") for text in texts))
    # Most edits bring no new character, and cutting takes seconds.
    record = output.with_suffix(".txt")
    wanted = "".join(sorted(filter(str.isprintable, characters)))
    made_from = max(source.stat().st_mtime, Path(__file__).stat().st_mtime)
    if not (output.exists() and record.exists()
            and record.stat().st_mtime > made_from
            and record.read_text("utf-8") == wanted):
        cut(source, characters, output)
        record.write_text(wanted, "utf-8")
    output.touch()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
