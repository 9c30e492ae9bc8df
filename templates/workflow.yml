# Save as .github/workflows/ai-al-gaib.yml. OWNER is a placeholder: replace each with the Action's owner.
name: AI Al-Gaib
on:
  issues: { types: [labeled, closed] }
  issue_comment: { types: [created] }
  pull_request_review: { types: [submitted] }
  pull_request_review_comment: { types: [created] }
  pull_request: { types: [closed, edited] }
  # With these two, failed CI and conflicts do not wait for the sweep. Each failure and each push then costs a minute.
  # workflow_run: { workflows: [CI], types: [completed] }
  # push: { branches: [main] }
  workflow_call: # from ai-al-gaib-sweep.yml
  workflow_dispatch:
    inputs:
      task: { description: 'A task to go on with, such as issue-12. Empty runs the sweep.' }

jobs:
  listen:
    # No runner starts for an event that is not ours. The label must be the config's `label`.
    # Take out the last four commands if another bot owns them. Their long forms still work.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
      github.event_name == 'push' || github.event.workflow_run.conclusion == 'failure' ||
      github.event.label.name == 'ai-al-gaib' ||
      github.event.action == 'closed' && contains(join(github.event.issue.labels.*.name), 'ai-al-gaib:') ||
      github.event.pull_request.head.repo.full_name == github.repository && (
      github.event.changes.base != null ||
      startsWith(github.event.review.body, '/') || startsWith(github.event.comment.body, '/') ||
      startsWith(github.event.pull_request.head.ref, 'ai-al-gaib/') && !github.event.comment &&
      github.event.action != 'edited' && github.event.review.state != 'commented') ||
      github.event.issue && github.event.comment.user.type == 'User' &&
      !startsWith(github.event.comment.body, '<!-- ai-al-gaib') && (
      contains(github.event.comment.body, '/ai-al-gaib') || contains(github.event.comment.body, '/plan') ||
      contains(github.event.comment.body, '/approve') || contains(github.event.comment.body, '/revise') ||
      contains(github.event.comment.body, '/retry') || contains(github.event.comment.body, '/cancel') ||
      contains(github.event.comment.body, '/status') || contains(github.event.comment.body, '/help') ||
      contains(github.event.comment.body, '/magi') || contains(github.event.comment.body, '/fix') ||
      contains(github.event.comment.body, '/verify') || contains(github.event.comment.body, '/review') ||
      contains(github.event.comment.body, '/ask'))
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
