name: xocert
description: Verifies certificates and records of K-in-a-row games, and annotates those that fail

inputs:
  paths:
    description: Files, folders or patterns, one on each line
    required: true
  baseline:
    description: A report saved with --report json, which the results must match
    default: ''
  strict:
    description: If true, a record's result must be on the board, and a baseline notices any change of a claim
    default: 'false'

# No `run` holds an expression, since the runner would paste its value into the script as code.
runs:
  using: composite
  steps:
    - name: Name the build
      id: build
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action/name"'

    - name: Restore xocert-verify
      id: restore
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ steps.build.outputs.folder }}

    - name: Build xocert-verify
      if: steps.restore.outputs.cache-hit != 'true'
      shell: bash
      env:
        XOCERT_FOLDER: ${{ steps.build.outputs.folder }}
      run: '"$GITHUB_ACTION_PATH/scripts/action/build"'

    # Plain actions/cache saves only if the job succeeds, so each failing run would build again.
    - name: Save xocert-verify
      if: steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ steps.build.outputs.folder }}

    - name: Verify
      shell: bash
      env:
        XOCERT_FOLDER: ${{ steps.build.outputs.folder }}
        XOCERT_PATHS: ${{ inputs.paths }}
        XOCERT_BASELINE: ${{ inputs.baseline }}
        XOCERT_STRICT: ${{ inputs.strict }}
      run: '"$GITHUB_ACTION_PATH/scripts/action/verify"'
