# Tests every change on the three systems. A tag such as v1.0.0 also builds the installers into a draft release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # The tests of upgrades run earlier releases from the history.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - name: Install Qt's system libraries, and the fonts that the tests read
        if: runner.os == 'Linux'
        run: sudo bash -c 'source packaging/checks/common.sh && need_qt_libraries && need fonts-{dejavu-core,noto-cjk}'
      - run: python -m pip install -e ".[test,lint]"
      - name: Lint
        if: runner.os == 'Linux'
        run: ruff format --check && ruff check && mypy && lint-imports && shellcheck -x packaging/checks/*.sh
      - run: python -m pytest -n auto

  version:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: The tag is the app's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import gm_companion; print(gm_companion.__version__)')"

  linux:
    needs: [test, version]
    runs-on: ubuntu-latest
    # A build runs on systems as new as the one that made it, so this is the oldest that is supported.
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: packaging/checks/linux.sh
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  windows:
    needs: [test, version]
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --no-progress --yes
      - run: python packaging/build.py
      - name: Install it and run the smoke test
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA/Programs/GM Companion/gm-companion.exe" --smoke-test
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/
          if-no-files-found: error

  macos:
    needs: [test, version]
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/build.py
      - name: Run the smoke test from the disk image
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/GM Companion.app/Contents/MacOS/gm-companion" --smoke-test
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
          if-no-files-found: error

  release:
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
