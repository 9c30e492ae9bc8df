name: AI Al-Gaib sweep
on:
  schedule: [{ cron: '23 */6 * * *' }]

jobs:
  sweep:
    # A copy that only hosts the Action does not set this variable, and so pays for no run.
    if: vars.AI_AL_GAIB_DEVELOPED_HERE == 'true'
    uses: ./.github/workflows/ai-al-gaib.yml
    permissions: { contents: write, issues: write, pull-requests: write, statuses: write, actions: write }
    secrets: inherit
