"""The first code that the browser's Python runs."""

import gc
import zipimport

# Start-up makes many objects and frees few. `rotonde.app.worker` turns the collector back on.
gc.disable()

# zipimport reads or compiles each module twice: to name its file, and then to run it.
_read = zipimport._get_module_code  # type: ignore[attr-defined]
_named: dict[str, object] = {}


def _read_once(importer: zipimport.zipimporter, name: str) -> object:
    if name in _named:
        return _named.pop(name)
    _named[name] = _read(importer, name)
    return _named[name]


zipimport._get_module_code = _read_once  # type: ignore[attr-defined]
