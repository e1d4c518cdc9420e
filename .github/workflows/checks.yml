name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the page to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, node: 20 }
          - { os: macos-latest, node: 22 }
          - { os: windows-latest, node: 24 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
      - if: runner.os == 'Linux'
        run: npm run test:package && npm run test:browser
      - if: runner.os == 'Linux' && inputs.publish
        uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  publish:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
