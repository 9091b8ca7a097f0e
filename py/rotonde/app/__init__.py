"""The screens of the site, and the worker that serves them to the page."""
