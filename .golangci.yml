version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - lll
    - makezero
    - nilerr
    - nolintlint
    - predeclared
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    lll:
      line-length: 120
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A test's level or expected text reads best on one line.
      - {linters: [lll], path: _test\.go, source: '["`]'}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
