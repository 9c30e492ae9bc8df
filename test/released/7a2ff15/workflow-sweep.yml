# Save as .github/workflows/ai-al-gaib-sweep.yml. It is a file of its own because GitHub turns off a whole file that
# holds a schedule after 60 idle days. Each tick is one billed minute in a private repository.
name: AI Al-Gaib sweep
on:
  schedule: [{ cron: '23 */6 * * *' }]

jobs:
  sweep:
    uses: ./.github/workflows/ai-al-gaib.yml
    permissions: { contents: write, issues: write, pull-requests: write, statuses: write, actions: write }
    secrets: inherit
