# For repositories that have the AI Al-Gaib App, which starts this workflow.
# Save as .github/workflows/ai-al-gaib.yml. OWNER is a placeholder: replace each with the Action's owner.
# Short forms: /fix /verify /review /ask. Take out any that another bot owns.
name: AI Al-Gaib
on:
  workflow_call: # from ai-al-gaib-sweep.yml
  workflow_dispatch:
    inputs:
      task: { description: 'A task to go on with, such as issue-12. Empty runs the sweep.' }

jobs:
  listen:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions: { contents: write, issues: write, pull-requests: write, actions: read } # contents: for the sweep
    outputs:
      tasks: ${{ steps.listen.outputs.tasks }}
    steps:
      - id: listen
        uses: OWNER/ai-al-gaib@v0
        with: { stage: listen, task: '${{ inputs.task }}' }

  work:
    needs: listen
    if: needs.listen.outputs.tasks != '[]'
    strategy:
      fail-fast: false
      matrix: # act reads this even when listen was skipped
        task: ${{ fromJSON(needs.listen.result == 'success' && needs.listen.outputs.tasks || '[]') }}
    concurrency: ai-al-gaib-${{ matrix.task }}
    runs-on: ubuntu-24.04
    timeout-minutes: 135 # above limits.runMinutes
    permissions: { contents: write, issues: write, pull-requests: write, statuses: write, actions: write }
    steps:
      - uses: actions/checkout@v6
        with: { ref: '${{ github.event.repository.default_branch }}', persist-credentials: false }
      # Your toolchain goes here: actions/setup-node, actions/setup-python and the like.
      - id: work
        uses: OWNER/ai-al-gaib@v0
        with:
          stage: work
          task: ${{ matrix.task }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }} # any one key is enough
          claude-oauth-token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
      - if: failure() && steps.work.outcome == 'skipped'
        uses: OWNER/ai-al-gaib@v0
        with: { stage: failed, task: '${{ matrix.task }}' }
