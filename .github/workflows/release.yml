# Builds an archive on each system. For a tag, it also drafts a release that holds them.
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

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # An archive needs a glibc as new as that of the Ubuntu that built it, so this is an old one.
        runner: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the archive
        run: scripts/package dist
      - name: Unpack it, and check its add-ons with its own game
        run: |
          mkdir unpacked
          cd unpacked
          if [[ $RUNNER_OS == Windows ]]; then unzip -q ../dist/*.zip; else tar -xzf ../dist/*.tar.gz; fi
          cd waydown-*
          ./waydown check packs/*
          ./waydown-editor --version
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag \
            --title "Waydown ${GITHUB_REF_NAME#v}" --notes "CHANGELOG.md, in each archive, says what is new."
