version: "2"

run:
  build-tags: [full]
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - gocheckcompilerdirectives
    - godox
    - intrange
    - misspell
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - sloglint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        pure:
          files: ["**/engine/**", "**/server/internal/table/**", "**/server/internal/frame/**", "**/server/internal/driver/**", "!**/engine/bot/internal/**", "!$test"]
          deny:
            - { pkg: net, desc: rules and tables use no network }
            - { pkg: os, desc: rules and tables use no files }
            - { pkg: crypto/rand, desc: randomness is an argument }
        any-kind-of-log:
          files: ["**/server/internal/runner/**", "!$test"]
          deny:
            - { pkg: github.com/spades/spades/engine, desc: the runner knows no Spades }
            - { pkg: github.com/spades/spades/server/protocol, desc: the runner knows no Spades }
            - { pkg: github.com/spades/spades/server/internal/table, desc: the runner knows no Spades }
        below-the-server:
          files: ["**/engine/**", "**/lobby/**", "!$test"]
          deny:
            - { pkg: github.com/spades/spades/server, desc: imports run one way }
    forbidigo:
      forbid:
        - { pattern: '^[tbf]\.Skip', msg: a test that needs another program takes the build tag full }
    staticcheck:
      # QF1010 mistakes a list of cards for text.
      checks: [all, -QF1010]
    revive:
      enable-default-rules: true
      rules:
        - { name: unused-parameter, disabled: true }
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]

formatters:
  enable: [gofmt]
  exclusions:
    paths: [node_modules]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
