# Publishing the release v1.2.3 points v1 at it, once the scenarios have passed on its dist/. Pre-releases move nothing.
name: Release
on:
  release: { types: [released] }

concurrency: release

jobs:
  dist:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - name: Install bubblewrap, and fail if it cannot start
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          bwrap --unshare-user --unshare-pid --unshare-net --ro-bind / / --dev /dev --proc /proc true
      - run: npm run test:dist

  major-tag:
    needs: dist
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v6
        with: { fetch-depth: 0 }
      - name: Move the major tag to its highest release
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [[ ! $TAG =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "The release's tag must look like v1.2.3." >&2
            exit 1
          fi
          major=${TAG%%.*}
          highest=$(git tag --list "$major.*" | grep -E '^v[0-9.]+$' | sort --version-sort | tail -n 1)
          if [[ $TAG != "$highest" ]]; then
            echo "$major stays, because $highest is higher than $TAG."
            exit 0
          fi
          test -f dist/action/index.js
          git push --force origin "HEAD:refs/tags/$major"
