name: Checks

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      - if: runner.os == 'Linux'
        name: Play in WebKit and Firefox
        # The runner comes with Firefox, geckodriver and Xvfb.
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends webkit2gtk-driver
          npm run test:engines
      - if: runner.os == 'Linux' && inputs.publish
        uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Make the one-file page and the tarball
        run: |
          version="v$(npm start --silent -- --version)"
          if [ "$version" != "$GITHUB_REF_NAME" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
          npm start --silent -- web --export pendu.html
          npm pack
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        # The release is already there when the tag was made on GitHub's own page.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" pendu.html pendu-*.tgz --clobber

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
