# On a tag such as v0.2.0: builds the three desktop archives and the site, drafts a release, and
# publishes the site to GitHub Pages. The repository's Pages source must be "GitHub Actions".
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, so that the program asks for no newer glibc than a kiosk has.
          - os: ubuntu-latest
            container: rust:1.95-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      # The texts and the test samples must keep their line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error
      # Last, so that a failure still leaves an archive to try.
      - run: cargo test --release --locked --no-default-features

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      # A link's preview needs the picture's whole address. Without Pages, the archive is still built.
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true
      - run: scripts/web site
        env:
          NIMATRON_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - run: mkdir dist && cd site && zip -qr ../dist/nimatron-site.zip . && cp nimatron.html ../dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-site
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    if: github.ref_type == 'tag'
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
