name: CI
on:
  push: { branches: [main] }
  pull_request:

permissions: { contents: read }

jobs:
  ci:
    # A copy that only hosts the Action does not set this variable, and so pays for no run.
    if: github.event_name == 'pull_request' || vars.AI_AL_GAIB_DEVELOPED_HERE == 'true'
    strategy:
      fail-fast: false
      matrix: { node: [20, 24] }
    runs-on: ubuntu-24.04
    timeout-minutes: 50
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: '${{ matrix.node }}' }
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      - name: Allow the user namespaces that bubblewrap needs
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
