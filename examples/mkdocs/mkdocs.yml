site_name: Backtracking
# Instant navigation works only at the address that the site was built for.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

extra_javascript:
  - retrace-figure.js

theme:
  name: material
  font: false
  features:
    - navigation.instant
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Dark theme }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Light theme }

nav:
  - Four queens: index.md
  - Parentheses: parentheses.md
  - Subsets: subsets.md
