"""`rotonde bench`: the site measured in Chromium, beside stock Pyodide."""
