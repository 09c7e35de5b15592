name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, certificate: WINDOWS }
          - { os: macos-latest, certificate: MAC }
          - { os: ubuntu-24.04, certificate: LINUX }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: A screen, a voice, and the user namespaces that Electron's sandbox needs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb openbox xdotool espeak-ng
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Desktop tests, on the official Electron
        # PowerShell would swallow the two dashes.
        shell: bash
        run: npm test -- --project=desktop
        env:
          PLAYSHELF_NEEDS_DESKTOP: '1'
      - name: Package
        run: npm run dist
        env:
          PLAYSHELF_UPDATE_FEED: ${{ vars.UPDATE_FEED }}
          PLAYSHELF_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          PLAYSHELF_MAINTAINER: ${{ vars.MAINTAINER }}
          CSC_LINK: ${{ secrets[format('{0}_CSC_LINK', matrix.certificate)] }}
          CSC_KEY_PASSWORD: ${{ secrets[format('{0}_CSC_KEY_PASSWORD', matrix.certificate)] }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-artifact@v6
        with:
          name: playshelf-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/packages/playshelf-*
            dist/packages/latest*.yml

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Build, and check that it installs and plays offline
        run: npm test -- --project=browser offline.spec
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - name: The same files, for a school's own server
        run: (cd dist/web && zip -qr ../playshelf-web.zip .)
      - uses: actions/upload-artifact@v6
        with:
          name: playshelf-web
          if-no-files-found: error
          path: dist/playshelf-web.zip

  publish-site:
    if: github.ref_type == 'tag'
    needs: [package, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    outputs:
      address: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    # The installers are attached even where Pages has not been switched on.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.package.result == 'success' && needs.site.result == 'success' }}
    needs: [package, site, publish-site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: playshelf-*
          merge-multiple: true
          path: files
      - name: Attach the installers
        run: |
          gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --verify-tag \
            --title "Playshelf $GITHUB_REF_NAME" --notes "${SITE:+Play in a browser: $SITE}"
        env:
          GH_TOKEN: ${{ github.token }}
          SITE: ${{ needs.publish-site.outputs.address }}
