# Save as .github/workflows/ai-al-gaib-verify.yml. OWNER is a placeholder: replace it with the Action's owner.
name: Evidence
on: pull_request
permissions: { contents: read, pull-requests: read }
jobs:
  verify:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: { ref: '${{ github.event.repository.default_branch }}', persist-credentials: false }
      # Your toolchain goes here: actions/setup-node, actions/setup-python and the like.
      - uses: OWNER/ai-al-gaib@v0
        with: { stage: verify }
