name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: echo "POSENC_CACHE=$RUNNER_TEMP/posenc" >> "$GITHUB_ENV"
      - uses: actions/cache@v6
        with:
          # The environments, without the installer's downloads.
          path: |
            ${{ runner.temp }}/posenc/page-*
            ${{ runner.temp }}/posenc/native-*
          key: toolchain-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('scripts/setup/*') }}
      - run: npm test
      - run: npm run test:full
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
