# The GitHub App's manifest. docs/install.md says how to register it.
name: AI Al-Gaib
description: Turns a labelled issue into a plan and, once approved, a pull request that carries its own evidence.
public: false

default_events:
  [issue_comment, issues, pull_request, pull_request_review, pull_request_review_comment, push, workflow_run]

default_permissions:
  actions: write # starts the workflow
  contents: read # the config, the workflow's triggers and, for /status, the record
  issues: write # reactions and answers
  metadata: read # who has write access
  pull_requests: write # reactions and answers on pull requests
