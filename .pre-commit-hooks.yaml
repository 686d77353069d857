- id: tracelint
  name: tracelint
  description: Checks the ID graph of the Markdown specs that a commit touches.
  entry: tracelint check --staged
  language: node
  # pre-commit never names a deleted file, so tracelint asks git what is staged.
  pass_filenames: false
  always_run: true
