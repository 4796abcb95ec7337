# Publishes the page that scripts/web builds. In the repository's settings, the source of Pages
# must be "GitHub Actions".
name: pages
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions: {}
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build-web/site

  # A job of its own, so that nothing that the build installs or runs has the right to publish.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
