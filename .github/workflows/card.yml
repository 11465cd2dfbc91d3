# Builds the card and attaches it to a release: the tag's own, or after a click, the commit's.
name: Card

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: write

jobs:
  card:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    container:
      image: debian:12
      options: --privileged # The build mounts folders, and runs arm64 programs in a chroot.
    env:
      RELEASE: ${{ github.ref_type == 'tag' && github.ref_name || format('card-{0}', github.run_number) }}
    steps:
      - run: apt-get update && apt-get install --yes gh git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build
        run: image/run --url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$RELEASE/hopbox.img.xz"
      - name: Attach it to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$RELEASE" > /dev/null 2>&1 ||
            gh release create "$RELEASE" --target "$GITHUB_SHA" --title "Hopbox $RELEASE" \
              --notes "For a Raspberry Pi 3, 4 or 5. Write hopbox.img.xz to a card with Raspberry Pi Imager."
          gh release upload "$RELEASE" --clobber out/hopbox.img.xz out/hopbox.img.xz.sha256 out/os_list.json
