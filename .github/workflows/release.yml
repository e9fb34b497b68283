name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest system in docs/install.md, since a program needs the C library that it was built on.
          - {system: linux, runner: ubuntu-24.04, container: "ubuntu:22.04"}
          - {system: windows, runner: ubuntu-24.04}
          - {system: macos, runner: macos-26}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - name: Give the container Git, and let it use a checkout that the runner owns
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version in FyneApp.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go run ./cmd/dev package ${{ matrix.system }}
        env: # The maintainer that the .deb names, from the repository's variables.
          DEBFULLNAME: ${{ vars.DEBFULLNAME }}
          DEBEMAIL: ${{ vars.DEBEMAIL }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/retake[-_]*
          if-no-files-found: error

  # Replays recorded on Linux must play the same with each packaged command line.
  verify:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04, unpack: tar -xf dist/*.tar.gz, cli: retake-*/bin/retake-cli}
          - {system: windows, runner: windows-2025, unpack: 7z x dist/*.zip, cli: retake-*/retake-cli.exe}
          - {system: macos, runner: macos-26, unpack: unzip -q dist/*.zip, cli: Retake.app/Contents/MacOS/retake-cli}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.system }}
          path: dist
      - shell: bash
        run: |
          ${{ matrix.unpack }}
          ./${{ matrix.cli }} verify levels/shipped/*.replay

  draft:
    if: github.ref_type == 'tag'
    needs: verify
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- retake* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes retake* SHA256SUMS
