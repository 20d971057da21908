project = "Backtracking"
extensions = ["myst_parser"]

html_static_path = ["_static"]
html_js_files = [("retrace-figure.js", {"defer": "defer"})]
