# Tests every pull request and every push to main, and publishes main's dist/ to GitHub Pages.
# Publishing needs one setting of the repository: Pages > Source > GitHub Actions.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions: {}

# Runs of main take turns, so an older build never replaces a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    # This image has rustup, Chromium, and the listings' Python, Java and C++.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    env:
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm

      # A fixed version, so that a new lint in clippy cannot stop a release.
      - name: Install the minimum Rust
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --no-self-update
          rustup default "$version"

      # Set-up installs system packages only as root, and the tests measure text in both languages.
      - name: Install fonts
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends fonts-dejavu-core fonts-wqy-microhei

      - name: Cache wasm-pack and wasm-bindgen
        uses: actions/cache@v5
        with:
          path: ~/.cache/retrace
          key: tools-ubuntu-24.04-${{ hashFiles('scripts/lib/setup.mjs', 'Cargo.lock') }}
          restore-keys: tools-ubuntu-24.04-

      - name: Cache crates and what is compiled from them
        uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target/debug
            target/release
            target/wasm32-unknown-unknown
          key: cargo-ubuntu-24.04-${{ hashFiles('Cargo.toml', 'Cargo.lock') }}

      - run: .ci/run

      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
