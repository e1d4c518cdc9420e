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
      fail-fast: false
      matrix:
        # Runners are pinned: Ubuntu 26.04, for one, has no webkit2gtk-driver.
        include:
          - { os: ubuntu-24.04, node: 20 }
          - { os: macos-15, node: 22 }
          - { os: windows-2025, node: 24 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - if: github.ref_type == 'tag' && runner.os == 'Linux'
        name: Check that the tag is the package's version
        run: |
          version="v$(node -p 'require("./package.json").version')"
          if [ "$version" != "$GITHUB_REF_NAME" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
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
      - if: runner.os == 'Linux' && (inputs.publish || github.ref_type == 'tag')
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    if: inputs.publish || github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    outputs:
      address: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    # A repository that has not set Pages up still gets its release, with a page that asks for an address.
    if: ${{ !cancelled() && needs.test.result == 'success' && github.ref_type == 'tag' }}
    needs: [test, publish]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      ADDRESS: ${{ needs.publish.outputs.address }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Make the one-file page and the tarball
        run: |
          [ -n "$ADDRESS" ] || echo "::warning::The page was not published, so pendu.html links nowhere: see docs/hosting.md."
          npm start --silent -- web --export pendu.html ${ADDRESS:+--base "$ADDRESS"}
          npm pack
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        # The release is already there when the tag was made on GitHub's own page.
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ${ADDRESS:+--notes "**Jouer en ligne :** $ADDRESS"}
          gh release upload "$GITHUB_REF_NAME" pendu.html pendu-*.tgz --clobber
