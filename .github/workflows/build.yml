name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-24.04
            platforms: linux_x86_64 win_amd64 macosx_11_0_x86_64 macosx_12_0_arm64
          - runner: ubuntu-24.04-arm
            platforms: linux_aarch64
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Let the network tests make namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make test PYTHON=python
      - run: make test-slow PYTHON=python
      - run: make dist-test PYTHON=python PLATFORMS="${{ matrix.platforms }}"
      - uses: actions/upload-artifact@v4
        with:
          name: archives-${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  # These runners have no OpenGL 3.2, so they test what needs no window, and start the archive.
  windows-and-macos:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: windows-latest
            archive: win_amd64.zip
            program: fliperama/fliperama-cli.exe
          - runner: macos-latest
            archive: macosx_12_0_arm64.tar.xz
            program: fliperama/Fliperama.app/Contents/MacOS/Fliperama
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: >-
          python -m pytest tests/engine/sim tests/engine/mesh tests/engine/store/test_document.py
          tests/games/test_committed_replays.py tests/games/arcana tests/games/squadx
          --ignore-glob="*/view/*" --ignore-glob="*/online/*"
      - uses: actions/download-artifact@v5
        with:
          name: archives-ubuntu-24.04
          path: dist
      - run: python -c "import shutil, sys; shutil.unpack_archive(sys.argv[1], 'unpacked')" dist/*_${{ matrix.archive }}
      - run: unpacked/${{ matrix.program }} sim madstick --ticks 300

  # Set the repository variable ANDROID_KIT_URL to a zip of the wheels and bundletool.jar.
  android:
    if: vars.ANDROID_KIT_URL != ''
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.13
            3.11
      - name: Fetch the wheels, and the release key if there is one
        env:
          KIT_URL: ${{ vars.ANDROID_KIT_URL }}
          KEY: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          curl --fail --location --output "$RUNNER_TEMP/kit.zip" "$KIT_URL"
          unzip -j "$RUNNER_TEMP/kit.zip" -d "$RUNNER_TEMP/kit"
          if [ -n "$KEY" ]; then
            base64 --decode <<<"$KEY" >"$RUNNER_TEMP/key"
            printf %s "$PASSWORD" >"$RUNNER_TEMP/password"
            {
              echo "KEYSTORE=$RUNNER_TEMP/key"
              echo "KEYSTORE_PASSWORD_FILE=$RUNNER_TEMP/password"
              echo "KEY_ALIAS=fliperama"
            } >>"$GITHUB_ENV"
          fi
      - run: make apk PYTHON=python WHEELS="$RUNNER_TEMP/kit" BUNDLETOOL="$RUNNER_TEMP/kit/bundletool.jar"
      - uses: actions/upload-artifact@v4
        with:
          name: archives-android
          path: dist/*.apk
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v') && !failure() && !cancelled()
    needs: [linux, windows-and-macos, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archives-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
