name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: rustup default 1.95
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked

  binaries:
    needs: test
    if: github.event_name == 'push'
    strategy:
      matrix:
        include:
          # The oldest image, so that the binary starts on older systems too.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --profile dist --locked
      - name: Pack the binary with its licences and those of its crates
        shell: bash
        run: |
          mkdir blockcade
          cp target/dist/blockcade${{ matrix.suffix }} README.md LICENSE config.example.toml blockcade/
          RUSTUP_TOOLCHAIN=1.95 python .github/notices.py blockcade/NOTICES.txt
          tar -czf blockcade-${{ matrix.name }}.tar.gz blockcade
      - uses: actions/upload-artifact@v4
        with:
          name: blockcade-${{ matrix.name }}
          path: blockcade-${{ matrix.name }}.tar.gz
