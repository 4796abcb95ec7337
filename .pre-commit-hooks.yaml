# Hooks for pre-commit. They run the xocert-verify that is on PATH: see docs/ci.md.
- id: xocert-verify
  name: xocert verify
  description: Check the certificates and game records that a commit changes.
  language: system
  entry: xocert-verify
  args: [--]
  files: '(?i)\.(json|jsonl|ndjson|psq|sgf)(\.gz)?$'

# It runs on every commit, since pre-commit tells a hook nothing of deleted files.
- id: xocert-baseline
  name: xocert verify against a baseline
  description: Compare certificates with an earlier report. Its args are the report, then the folders.
  language: system
  entry: xocert-verify --expect-from
  pass_filenames: false
  always_run: true
