name: AI Al-Gaib
description: Turns a labelled issue into a plan and, once approved, a pull request that carries its own evidence.
branding:
  icon: git-pull-request
  color: orange

inputs:
  stage:
    description: '`listen` authorises the event and names the tasks, `work` carries one out, and `all` does both in one job. `verify` gives the evidence for the pull request of a `pull_request` event. `failed` says that an earlier step of the job failed.'
    default: all
  task:
    description: The key of a task, such as `issue-12`. `work` needs it; `listen` passes it on when the workflow is run by hand.
  github-token:
    description: The token for comments, labels, pushes and pull requests. Agents never see it.
    default: ${{ github.token }}
  app-id:
    description: The id of a GitHub App to act as, in place of `github-token`. CI then starts on the pull requests by itself.
  app-private-key:
    description: That App's private key. The Action mints a token for this repository, renews it, and revokes it at the end.
  anthropic-api-key:
    description: An Anthropic API key, for Claude Code. Any one of the four keys is enough, and a cloud's login needs none.
  claude-oauth-token:
    description: A token from `claude setup-token`, for Claude Code on a subscription.
  openai-api-key:
    description: An OpenAI API key, for Codex.
  gemini-api-key:
    description: A Gemini API key, for Gemini CLI.

outputs:
  tasks:
    description: The keys of the tasks that have work to do, as a JSON array; `[]` for none.
  status:
    description: Where the task stands at the end of the run.
  pull-request:
    description: The task's pull request, once there is one.
  branch:
    description: The task's branch, once there is one.
  verdict:
    description: Whether the checks pass, once there is evidence. One of `verified`, `failing` and `unverified`.
  proof:
    description: Whether tests show the change, once there is evidence. One of `proven`, `weak`, `none` and `not-due`.

runs:
  using: node24
  main: dist/action/index.js
