"""The first code that the browser's Python runs."""

import gc

# Start-up makes many objects and frees few. `rotonde.app.worker` turns the collector back on.
gc.disable()
