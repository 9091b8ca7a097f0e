"""The yardstick: Pyodide as it comes, with no engine, cached by the same service worker as the site."""

from rotonde.core.files import DATA
from rotonde.site.archive import Files
from rotonde.site.assemble import SERVICE_WORKER, with_service_worker
from rotonde.site.vendor import PYODIDE, npm_package

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")

# On the page's own thread, which is the quickest way to start it.
PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<body>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  (await loadPyodide()).runPython("1");
  document.body.dataset.started = performance.now();
  navigator.serviceWorker.register("sw.js");
  await navigator.serviceWorker.ready;
  document.body.dataset.offline = "ready";
</script>
</body>
"""


def stock_site() -> Files:
    site = {name: npm_package(PYODIDE)[name] for name in RUNTIME} | {"index.html": PAGE}
    source = (DATA / "static" / SERVICE_WORKER).read_bytes()
    return with_service_worker(site, source, "stock", {})
