name: tracelint
description: Checks the ID graph of Markdown specs, annotates the findings, and writes a step summary and a SARIF file.
branding:
  icon: link
  color: blue

inputs:
  paths:
    description: Folders to search, or files of a workspace, one a line.
    default: .
  grade:
    description: The grade of Agent Teams workspaces (S+, S, M or L). By default each workspace's own.
  phase:
    description: Be the gate at the end of this phase (1 to 5).
  since:
    description: Also check what changed since this branch, tag or commit. Needs a checkout with fetch-depth 0.
  baseline:
    description: A baseline file, whose findings are left out.
  args:
    description: More arguments of `tracelint check`, one a line, such as --max-warnings=0.
  sarif-file:
    description: Where to write the SARIF report.
    default: tracelint.sarif

outputs:
  sarif-file:
    description: The SARIF report, whether the gate passes or fails. Empty when the check could not run.
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - name: Build tracelint
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ ! -f dist/cli.js ]; then
          npm ci --include=dev --ignore-scripts --no-audit --no-fund
          node scripts/build.mjs --no-types
        fi

    - name: Check the specs
      id: check
      shell: bash
      # Inputs reach the shell as variables, so that none can become a command.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_GRADE: ${{ inputs.grade }}
        INPUT_PHASE: ${{ inputs.phase }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        read -r sarif <<< "${INPUT_SARIF_FILE:-tracelint.sarif}"
        args=(--format github --format "markdown:$GITHUB_STEP_SUMMARY" --format "sarif:$sarif")
        add_lines() {
          while read -r line; do
            if [ -n "$line" ]; then args+=("$line"); fi
          done <<< "${1//$'\r'/}"
        }
        if [ -n "$INPUT_GRADE" ]; then args+=("--grade=$INPUT_GRADE"); fi
        if [ -n "$INPUT_PHASE" ]; then args+=("--phase=$INPUT_PHASE"); fi
        if [ -n "$INPUT_SINCE" ]; then args+=("--since=$INPUT_SINCE"); fi
        if [ -n "$INPUT_BASELINE" ]; then args+=("--baseline=$INPUT_BASELINE"); fi
        add_lines "$INPUT_ARGS"
        args+=(--)
        add_lines "$INPUT_PATHS"

        status=0
        node "$GITHUB_ACTION_PATH/dist/cli.js" check "${args[@]}" || status=$?
        if [ "$status" -le 1 ] && [ -f "$sarif" ]; then echo "sarif-file=$sarif" >> "$GITHUB_OUTPUT"; fi
        exit "$status"
