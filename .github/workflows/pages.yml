# Tests main, then publishes dist/ on GitHub Pages.
# In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends bzip2 ca-certificates make
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - name: Install GCC 16, CMake 4.4 and Node.js 26
        run: tools/install-toolchain.sh /opt/toolchain && echo /opt/toolchain/bin >> "$GITHUB_PATH"
      - run: make test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
