name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11"]
        # Each of these gets a later Qt.
        include:
          - { system: ubuntu-latest, python: "3.14" }
          - { system: ubuntu-latest, python: "3.15" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: packaging/constraints.txt
      - name: Show Qt's offscreen platform where the fonts are
        if: runner.os == 'Windows'
        run: echo 'QT_QPA_FONTDIR=C:/Windows/Fonts' >> "$GITHUB_ENV"
      - run: python packaging/start.py test
      - run: python packaging/start.py lint
        if: runner.os == 'Linux' && !cancelled()

  build:
    strategy:
      fail-fast: false
      matrix:
        # An older Ubuntu, since a build runs only on Linuxes at least as new as its own.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/constraints.txt

      - name: Build, smoke-test and install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y --no-install-recommends xvfb xauth desktop-file-utils shared-mime-info
          xvfb-run -a python packaging/start.py build
          dist/zcampaign/install.sh
          desktop-file-validate ~/.local/share/applications/zcampaign.desktop
          ~/.local/bin/zcampaign --version
          ~/.local/lib/zcampaign/install.sh remove

      - name: Build and smoke-test
        if: runner.os != 'Linux'
        run: python packaging/start.py build
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          call dist\zcampaign\install.cmd || exit /b 1
          reg query HKCU\Software\Classes\zcampaign.campaign\shell\open\command || exit /b 1
          "%LOCALAPPDATA%\Programs\zcampaign\zcampaign.exe" --version || exit /b 1
          call dist\zcampaign\install.cmd remove
      - name: Check the bundle on macOS
        if: runner.os == 'macOS'
        run: |
          plutil -lint dist/zcampaign.app/Contents/Info.plist
          codesign --verify --deep --strict dist/zcampaign.app

      - uses: actions/upload-artifact@v4
        with:
          name: zcampaign-${{ runner.os }}
          path: dist/zcampaign-*
          if-no-files-found: error
