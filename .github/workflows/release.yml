# Builds what a release is made of, and keeps it as artifacts. Only the page is published.
#
# By default the github-pages environment takes a deployment from the default branch and refuses one from a tag.
# So a tag only builds, and the page is published when this workflow is started by hand on the default branch.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  native:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: cargo build --locked --release --bin gridmend
      - name: Put the command beside its licences
        shell: bash
        run: mkdir command && cp LICENSE-* target/release/gridmend${{ runner.os == 'Windows' && '.exe' || '' }} command/
      - uses: actions/upload-artifact@v7
        with:
          name: command-${{ runner.os }}-${{ runner.arch }}
          path: command
          if-no-files-found: error
      - uses: PyO3/maturin-action@v1
        with:
          args: --locked --release --out dist --target-dir target/wheel
          manylinux: auto
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ runner.os }}-${{ runner.arch }}
          path: dist/*.whl
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: web
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup update stable --no-self-update
      - run: npm ci && npm run build && npm pack ./package
      - uses: actions/upload-artifact@v7
        with:
          name: npm-package
          path: web/gridmend-*.tgz
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  page:
    if: github.ref_type == 'branch' && github.ref_name == github.event.repository.default_branch
    needs: [native, web]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
