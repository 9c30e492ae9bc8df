name: AI Al-Gaib sweep
on:
  schedule: [{ cron: '23 */6 * * *' }]

jobs:
  sweep:
    uses: ./.github/workflows/ai-al-gaib.yml
    permissions: { contents: write, issues: write, pull-requests: write, statuses: write, actions: write }
    secrets: inherit
