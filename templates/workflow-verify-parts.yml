# Save as .github/workflows/ai-al-gaib-verify.yml. OWNER is a placeholder: replace it with the Action's owner.
name: Evidence
on:
  pull_request: { types: [opened, synchronize, reopened, edited] }
  merge_group:
  # Name only the branches that pull requests are merged into.
  push: { branches: [main, master] }
permissions: { actions: read, contents: read, pull-requests: read }
jobs:
  part:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      # Jobs of your CI, or checks. List them again under `parts` below.
      matrix: { part: [lint, test] }
    steps:
      - uses: actions/checkout@v6
        with: { ref: '${{ github.event.repository.default_branch }}', persist-credentials: false }
      # Your toolchain goes here: actions/setup-node, actions/setup-python and the like.
      - uses: OWNER/ai-al-gaib@v0
        id: part
        with: { stage: verify, part: '${{ matrix.part }}' }
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.part.outputs.artifact-name }}
        with:
          name: ${{ steps.part.outputs.artifact-name }}
          path: ${{ steps.part.outputs.artifact-path }}
          retention-days: 7

  # Require this job. Without its `if`, a red part would skip it, and a skipped job counts as a pass.
  verify:
    needs: part
    if: always()
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: { ref: '${{ github.event.repository.default_branch }}', persist-credentials: false }
      # Your toolchain goes here too, for the runs that make the proof.
      - uses: actions/download-artifact@v8
        with: { pattern: ai-al-gaib-*, path: '${{ runner.temp }}/parts' }
      - uses: OWNER/ai-al-gaib@v0
        with:
          stage: verify
          parts: lint, test
          parts-path: ${{ runner.temp }}/parts
