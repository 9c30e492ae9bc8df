# Save as .github/workflows/ai-al-gaib-verify.yml. OWNER is a placeholder: replace it with the Action's owner.
name: Evidence
on:
  # `edited` is for a change of base. Give the job no `if`: a skipped job counts as a pass, and replaces a red one.
  pull_request: { types: [opened, synchronize, reopened, edited] }
  merge_group:
  # Name only the branches that pull requests are merged into.
  push: { branches: [main, master] }
permissions: { actions: read, contents: read, pull-requests: read }
jobs:
  verify:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: { ref: '${{ github.event.repository.default_branch }}', persist-credentials: false }
      # Your toolchain goes here: actions/setup-node, actions/setup-python and the like.
      - uses: OWNER/ai-al-gaib@v0
        id: verify
        with: { stage: verify }
      # The results of a merged commit spare later pull requests a run of their base.
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.verify.outputs.artifact-name }}
        continue-on-error: true
        with:
          name: ${{ steps.verify.outputs.artifact-name }}
          path: ${{ steps.verify.outputs.artifact-path }}
          retention-days: 7
