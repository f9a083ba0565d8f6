"""Puts the site together around the compiled program. scripts/web runs it.

usage: assemble-site.py COMPILED SITE
"""

import base64
import hashlib
import html
import json
import lzma
import os
import re
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
SOURCES = ASSETS / "site"
# These two are filled in, and are not among a build's modules.
TEMPLATES = {"boot.js", "service-worker.js"}
PICTURES = ["preview.jpg", "icon-192.png", "icon-512.png"]
MEDIA_TYPES = {".js": "text/javascript", ".svg": "image/svg+xml"}

Files = dict[str, bytes]


def pack(program: bytes) -> bytes:
    """As xz, which src/unpacker.rs reads. WebAssembly has no alignment, hence `pb`."""
    preset = 1 if os.environ.get("NIMATRON_QUICK") else 9 | lzma.PRESET_EXTREME
    options = {"id": lzma.FILTER_LZMA2, "preset": preset, "dict_size": 16 << 20, "lc": 4, "pb": 0}
    return lzma.compress(program, check=lzma.CHECK_CRC32, filters=[options])


def build_files(compiled: Path) -> Files:
    scripts = [*SOURCES.glob("*.js"), *compiled.glob("*.js")]
    return {
        **{path.name: path.read_bytes() for path in sorted(scripts) if path.name not in TEMPLATES},
        "icon.svg": (ASSETS / "linux/nimatron.svg").read_bytes(),
        "unpacker.bin": (compiled / "unpacker_bg.wasm").read_bytes(),
        "program.bin": pack((compiled / "nimatron_bg.wasm").read_bytes()),
    }


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def sentences() -> dict[str, dict[str, str]]:
    """The page speaks before the program has arrived, so it carries its few sentences."""
    return {
        path.parent.name: dict(re.findall(r"^([a-z-]+) = (.*)$", read(path), re.MULTILINE))
        for path in sorted(ASSETS.glob("text/*/page.ftl"))
    }


def fill_in(template: str, values: dict[str, str]) -> str:
    """The source of this name, with each @NAME@ replaced."""
    return re.sub(r"@([A-Z_]+)@", lambda found: values[found[1]], read(SOURCES / template))


def data_address(name: str, content: bytes) -> str:
    media_type = MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")
    if name.endswith(".js"):
        # A module in an address has no folder, so it finds the others through the import map.
        content = re.sub(rb"""(from |import )(["'])\./""", rb"\1\2", content)
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def page(build: str, files: Files, licences: str, *, is_one_file: bool) -> str:
    address = {
        name: data_address(name, content) if is_one_file else f"{build}/{name}"
        for name, content in files.items()
    }
    modules = {name: address[name] for name in files if name.endswith(".js")}
    if is_one_file:
        links = [
            f'<script type="importmap">{json.dumps({"imports": modules})}</script>',
            f'<template id="licences">{html.escape(licences)}</template>',
        ]
    else:
        links = [
            '<link rel="manifest" href="manifest.json" />',
            '<link rel="apple-touch-icon" href="icon-192.png" />',
            # Otherwise each module would be asked for only once the one before it had arrived.
            *(f'<link rel="modulepreload" href="{module}" />' for module in modules.values()),
        ]
    words = sentences()
    published_at = os.environ.get("NIMATRON_ADDRESS", "").rstrip("/")
    [marquee] = re.findall(r'id="marquee" d="([^"]+)"', read(ASSETS / "art/materials.svg"))
    values = {
        "ADDRESS": html.escape(f"{published_at}/") if published_at else "",
        "BOOT": fill_in("boot.js", {"BUILD": build}),
        "BYTES": str(len(files["program.bin"])),
        "DESCRIPTION": html.escape(words["en"]["page-description"]),
        "ICON": address["icon.svg"],
        "IS_ONE_FILE": json.dumps(is_one_file),
        "LINKS": "\n    ".join(links),
        "MAIN": address["main.js"],
        "MARQUEE": marquee,
        "NO_SCRIPT": html.escape(" ".join(said["page-no-script"] for said in words.values())),
        "PROGRAM": address["program.bin"],
        "SENTENCES": json.dumps(words, ensure_ascii=False),
        "UNPACKER": address["unpacker.bin"],
    }
    return fill_in("index.html", values)


def assemble(compiled: Path, site: Path) -> None:
    files = build_files(compiled)
    templates = [read(SOURCES / name) for name in sorted({*TEMPLATES, "index.html"})]
    content = b"".join([*files.values(), json.dumps([templates, sentences()]).encode()])
    build = f"build-{hashlib.sha256(content).hexdigest()[:10]}"
    licences = "\n".join(map(read, [ROOT / "LICENSE", *sorted(ASSETS.glob("fonts/*.txt"))]))

    for older in site.glob("build-*/program.bin"):
        shutil.rmtree(older.parent)
    (site / build).mkdir()
    for name, content in {**files, "licences.txt": licences.encode()}.items():
        (site / build / name).write_bytes(content)
    for name in PICTURES:
        shutil.copyfile(SOURCES / name, site / name)
    for folder in SOURCES.glob("*/"):
        shutil.copytree(folder, site / folder.name, dirs_exist_ok=True)
    # The page itself keeps the program for use offline.
    kept = " ".join(name for name in files if name != "program.bin")
    description = sentences()["en"]["page-description"]
    for name, text in {
        "manifest.json": fill_in("manifest.json", {"DESCRIPTION": description}),
        "service-worker.js": fill_in("service-worker.js", {"BUILD": build, "FILES": kept}),
        "nimatron.html": page(build, files, licences, is_one_file=True),
        "index.html": page(build, files, licences, is_one_file=False),
    }.items():
        (site / name).write_text(text, encoding="utf-8")
    kilobytes = len(files["program.bin"]) // 1000
    print(f"The site is in {site}. Its program is {kilobytes} kB.", file=sys.stderr)


if __name__ == "__main__":
    assemble(*map(Path, sys.argv[1:]))
