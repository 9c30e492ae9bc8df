# yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/ai-al-gaib/v0/schema/config.json
# Every key is optional. `ai-al-gaib doctor` checks this file.

# `setup` prepares a fresh worktree, and `checks` then run in this order. Each is detected when it is left out.
# setup: ./scripts/install
# checks: { test: ./scripts/test }

# Who does what. By default, any agent that has a key.
# roles: { planner: claude, executor: claude, reviewer: codex }

# What every agent is told, besides your AGENTS.md, CLAUDE.md and the like.
# instructions: Add a line to CHANGES.md.

limits:
  dailyDollars: 50 # for all tasks together, in one day by UTC
  # dollars: 10 # for one task
  # parallel: 3
  # attempts: 3

# Paths that need a permission in the plan.
# policy: { protect: ['deploy/**'] }

# Hosts that agents and checks may reach, besides the package registries.
# sandbox: { hosts: [example.com] }

# Maintenance. Each finds its facts with no model, and plans only what it has found.
# maintenance:
#   - use: red-main # traces a break on the default branch to its commit
#   - use: flaky-tests # runs the tests many times, once a week
#   - use: missing-tests # finds faults that no test notices in often-changed code
#   - use: dependencies # repairs Dependabot's and Renovate's red updates
#   - use: digest # sums up the week in one issue
