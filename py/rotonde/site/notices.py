"""The site's `notices.txt`: the licence of all that it ships."""

from importlib import metadata
from pathlib import Path

from rotonde.site import vendor
from rotonde.site.vendor import Pin, npm_package, pip_package

#: Texts that the packages do not carry themselves.
LICENCES = Path(__file__).parent / "licences"
NPM_LICENCES = {
    vendor.PYSCRIPT: "LICENSE",
    vendor.IDIOMORPH: "LICENSE",
    vendor.PANZOOM: "MIT-License.txt",
    vendor.IDB_KEYVAL: "LICENCE",
    vendor.UQR: "LICENSE",
    vendor.POPOVER: "LICENSE",
    vendor.OSWALD: "LICENSE",
    vendor.ATKINSON: "LICENSE",
}


def notices() -> str:
    micropip = pip_package(vendor.MICROPIP)
    mozilla = micropip[f"micropip-{vendor.MICROPIP.version}.dist-info/licenses/LICENSE"].decode()
    sections = {
        "Rotonde": _own_licence(),
        "Natural Earth": "Coastlines and borders come from Natural Earth, which is in the public domain.",
        f"{_title(vendor.PYODIDE)} and {_title(vendor.MICROPIP)}": (
            "Their Python is shipped as bytecode, less its docstrings\n"
            "and the modules that the site does not use.\n"
            "Their source is at https://github.com/pyodide/pyodide and\n"
            f"https://github.com/pyodide/micropip.\n\n{mozilla}"
        ),
        "packaging, in micropip": micropip["micropip/_vendored/packaging/LICENSE.BSD"].decode(),
        "mousebender, in micropip": "Copyright (c) Brett Cannon. BSD-3-Clause: see Bundled libraries.",
        "CPython, in Pyodide": (
            "Changes: Pyodide's patches; the standard library is shipped as bytecode, less its docstrings,\n"
            "its assertions and the modules that the site does not use, a few of which have a stand-in.\n\n"
            + _text("python.txt")
        ),
        **{_title(pin): npm_package(pin)[path].decode() for pin, path in NPM_LICENCES.items()},
        _title(vendor.TOMLI_W): _wheel_licence(vendor.TOMLI_W),
        _title(vendor.XZ): (
            "MIT: see Bundled libraries. By HTTP Toolkit, after xzwasm, Copyright (c) Steve Sanderson.\n"
            "It holds walloc, Copyright (c) 2020 Igalia, S.L., under the same licence, and XZ Embedded,\n"
            "by Lasse Collin and Igor Pavlov, which is in the public domain."
        ),
        "Bundled libraries": _text("bundled.txt"),
    }
    rule = "=" * 80
    return "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items())


def _title(pin: Pin) -> str:
    return f"{pin.name} {pin.version}"


def _wheel_licence(pin: Pin) -> str:
    return next(data for path, data in pip_package(pin).items() if path.endswith("/LICENSE")).decode()


def _text(name: str) -> str:
    return (LICENCES / name).read_text(encoding="utf-8")


def _own_licence() -> str:
    return metadata.distribution("rotonde").read_text("licenses/LICENSE") or "MIT"
