# Warns early when a new release of an agent CLI no longer fits its adapter. It needs no key: the model is scripted.
# Also runs the scenarios on dist/ and the sweeps, which take too long for every push.
name: Newest CLIs
on:
  schedule: [{ cron: '41 4 * * 1' }]
  workflow_dispatch:

permissions: { contents: read }

jobs:
  adapters:
    # A copy that only hosts the Action does not set this variable, and so pays for no run.
    if: github.event_name == 'workflow_dispatch' || vars.AI_AL_GAIB_DEVELOPED_HERE == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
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
      - run: node scripts/pin-newest.js
      - run: npm test -- test/agents
      - run: npm run test:long -- test/agents test/scenarios/house-rules

  # On a checkout of its own: pin-newest.js edits src/, which then names other versions than dist/ does.
  dist:
    if: github.event_name == 'workflow_dispatch' || vars.AI_AL_GAIB_DEVELOPED_HERE == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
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
      - run: npm run test:long -- test/corpus test/evidence test/gaps test/generated test/released test/runners test/scenarios test/shipped
